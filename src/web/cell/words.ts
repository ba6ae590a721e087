import { inLanguage } from "../language";

// Text between backticks is shown as code, and {name} is filled in.
export const words = inLanguage({
  en: {
    editor: "Python code {number}. Control+Enter runs it. Escape, then Tab, leaves the editor.",
    keys: "Ctrl+Enter runs · Esc then Tab leaves",
    waiting: "Waiting for another cell…",
    loading: "Loading Python…",
    running: "Running…",
    finished: "Done.",
    failed: "Error.",
    stopped: "Stopped.",
    restored: "Original code restored.",
    stale: "Your draft. Run it to update the output.",
    unsaved: "This browser cannot save your work.",
    cut: "The output was too long, so it was cut here.",
    download:
      "Python could not be downloaded. Check your connection, then retry. If it fails again, reload the page.",
    retry: "Retry",
    crashed: "Python crashed. Your code is intact, and the next run starts afresh.",
    line: "Line {line}",
    inFunction: ", in {name}",
    notebooks: "Open the notebooks.",
    solved: "Solved",
    correct: "Correct. Your function gives the right result on all {cases} inputs.",
    notYet: "Not yet.",
    didNotRun: "The code stopped on an error before it could be checked.",
    missing: "The check calls a function named `{name}`, and your code has none.",
    input: "For",
    result: "You returned",
    expected: "Expected",
    diagnosis: {
      wrong: "Work this input out by hand, then follow your code line by line.",
      raises: "Your function stops on the error above for this input.",
      prints:
        "Your function prints its result but does not return it. `print` shows a value; `return` hands it to the caller.",
      no_return: "Your function returns nothing yet. End it with `return` and the result.",
      constant:
        "Your function gives the same answer for every input. Compute it from the arguments.",
      rounded: "You rounded the result. Return it in full; round only to show it.",
    },
    hints: {
      exit: "`exit()` ended the cell. You do not need it: a cell ends after its last line.",
      input: "A cell cannot ask a question. Replace `input()` by a value, as in `threshold = 12`.",
      recursion: "A function keeps calling itself. Give it a case where it stops.",
      memory: "This needs more memory than the browser gives Python. Try a smaller size.",
      not_in_browser:
        "`{name}` is not available in the browser. Cells have the standard library and `modeljudge`; scikit-learn and the like are for the notebooks.",
      curly_quote: 'There is a curly quote here, often from pasted text. Type a straight one: `"`.',
      odd_space:
        "There is a no-break or invisible space here, often from pasted text. Retype the spaces on this line.",
      decimal_comma:
        "Is that a decimal comma? Python writes `0.5`, and reads `0,5` as two numbers.",
      indentation: "Check the spaces at the start of the line: four more inside each block.",
      colon: "A line that starts with `if`, `for` or `def` ends with a colon.",
      equals: "`=` stores a value. To compare two values, write `==`.",
      unclosed: "A bracket or a quote has no partner. Check each pair.",
      syntax: "Python cannot read this line. Look for a typing slip here or just above.",
      name: "Python does not know this name. Check its spelling, and define it higher in this same cell.",
      zero_division: "This divides by zero. Test the denominator before you divide.",
      none: "A value here is `None`: an undefined ratio, or a function without `return`.",
      dots: "Replace the three dots `...` by your own code.",
      text_or_number:
        "This mixes text and numbers. What you read from a file is text: convert it with `int()` or `float()`.",
      arguments: "The call does not give the function as many arguments as it takes.",
      index: "This position is past the end. Positions run from 0 to the length minus 1.",
      key: "The dictionary has no such key. Check its spelling and its capitals.",
      file: "There is no such file. Cells can open the course’s data, such as `hires.csv`, but not your own files.",
    },
  },
  fr: {
    editor: "Code Python {number}. Contrôle+Entrée l’exécute. Échap, puis Tab, quitte l’éditeur.",
    keys: "Ctrl+Entrée exécute · Échap puis Tab quitte",
    waiting: "En attente d’une autre cellule…",
    loading: "Chargement de Python…",
    running: "Exécution…",
    finished: "Terminé.",
    failed: "Erreur.",
    stopped: "Arrêté.",
    restored: "Code d’origine rétabli.",
    stale: "Votre brouillon. Exécutez-le pour actualiser la sortie.",
    unsaved: "Ce navigateur ne peut pas enregistrer votre travail.",
    cut: "La sortie était trop longue\u00a0: elle est coupée ici.",
    download:
      "Python n’a pas pu être téléchargé. Vérifiez votre connexion, puis réessayez. Si l’échec persiste, rechargez la page.",
    retry: "Réessayer",
    crashed: "Python a planté. Votre code est intact, et la prochaine exécution repart de zéro.",
    line: "Ligne {line}",
    inFunction: ", dans {name}",
    notebooks: "Ouvrir les notebooks.",
    solved: "Réussi",
    correct: "C’est juste. Votre fonction donne le bon résultat sur les {cases} entrées essayées.",
    notYet: "Pas encore.",
    didNotRun: "Le code s’est arrêté sur une erreur avant de pouvoir être vérifié.",
    missing: "La vérification appelle une fonction nommée `{name}`, absente de votre code.",
    input: "Pour",
    result: "Vous renvoyez",
    expected: "Attendu",
    diagnosis: {
      wrong: "Faites le calcul à la main pour cette entrée, puis suivez votre code ligne à ligne.",
      raises: "Pour cette entrée, votre fonction s’arrête sur l’erreur ci-dessus.",
      prints:
        "Votre fonction affiche son résultat sans le renvoyer. `print` montre une valeur\u00a0; `return` la transmet au code qui appelle.",
      no_return: "Votre fonction ne renvoie encore rien. Terminez-la par `return` et le résultat.",
      constant:
        "Votre fonction répond toujours la même chose. Calculez le résultat à partir des arguments.",
      rounded:
        "Vous avez arrondi le résultat. Renvoyez-le tel quel\u00a0: on n’arrondit qu’à l’affichage.",
    },
    hints: {
      exit: "`exit()` a mis fin à la cellule. C’est inutile\u00a0: elle s’arrête après sa dernière ligne.",
      input:
        "Une cellule ne peut pas poser de question. Remplacez `input()` par une valeur, comme dans `threshold = 12`.",
      recursion: "Une fonction s’appelle elle-même sans fin. Donnez-lui un cas d’arrêt.",
      memory:
        "Le navigateur n’accorde pas autant de mémoire à Python. Essayez une taille plus petite.",
      not_in_browser:
        "`{name}` n’est pas disponible dans le navigateur. Les cellules ont la bibliothèque standard et `modeljudge`\u00a0; scikit-learn et ses semblables sont pour les notebooks.",
      curly_quote:
        'Il y a ici un guillemet ou une apostrophe typographique, souvent après un copier-coller. Tapez un guillemet droit\u00a0: `"`.',
      odd_space:
        "Il y a ici une espace insécable ou invisible, souvent après un copier-coller. Retapez les espaces de cette ligne.",
      decimal_comma:
        "Est-ce une virgule décimale\u00a0? Python écrit `0.5`, et lit `0,5` comme deux nombres.",
      indentation: "Vérifiez les espaces en début de ligne\u00a0: quatre de plus dans chaque bloc.",
      colon: "Une ligne qui commence par `if`, `for` ou `def` se termine par un deux-points.",
      equals: "`=` range une valeur dans une variable. Pour comparer, écrivez `==`.",
      unclosed: "Une parenthèse, un crochet ou un guillemet est resté seul. Vérifiez chaque paire.",
      syntax:
        "Python ne comprend pas cette ligne. Cherchez une faute de frappe ici ou juste avant.",
      name: "Python ne connaît pas ce nom. Vérifiez son orthographe, et définissez-le plus haut dans cette même cellule.",
      zero_division: "C’est une division par zéro. Testez le dénominateur avant de diviser.",
      none: "Une valeur vaut ici `None`\u00a0: un rapport non défini, ou une fonction sans `return`.",
      dots: "Remplacez les trois points `...` par votre code.",
      text_or_number:
        "Du texte et des nombres sont mélangés. Ce qu’on lit dans un fichier est du texte\u00a0: convertissez-le avec `int()` ou `float()`.",
      arguments: "L’appel ne donne pas à la fonction le nombre d’arguments qu’elle attend.",
      index: "Cette position dépasse la fin. Les positions vont de 0 à la longueur moins 1.",
      key: "Le dictionnaire n’a pas cette clé. Vérifiez son orthographe et ses majuscules.",
      file: "Ce fichier n’existe pas. Les cellules ouvrent les données du cours, comme `hires.csv`, mais pas vos propres fichiers.",
    },
  },
});
