import { inLanguage } from "../language";

export const words = inLanguage({
  en: {
    solved: "{done} of {all} solved",
    continue: "Continue",
    overall: "You have solved {done} of {all} questions and exercises.",
    export: "Export my work",
    import: "Import a file",
    merged:
      "Imported. Added: {added}. Replaced by a newer version from the file: {replaced}. Kept because your work here is newer: {kept}.",
    unsaved: "This browser could not save it all, so keep the file.",
    foreign: "This is not a file exported by this course. Nothing was changed.",
    damaged: "This file is damaged or incomplete. Export it again. Nothing was changed.",
    newerVersion:
      "This file comes from a newer version of the course. Reload the page and try again. Nothing was changed.",
    tooLarge: "This file is over 10 MB, too large to be saved work. Nothing was changed.",
  },
  fr: {
    solved: "réussites\u00a0: {done} sur {all}",
    continue: "Continuer",
    overall: "Questions et exercices réussis\u00a0: {done} sur {all}.",
    export: "Exporter mon travail",
    import: "Importer un fichier",
    merged:
      "Import terminé. Ajoutés\u00a0: {added}. Remplacés par une version plus récente du fichier\u00a0: {replaced}. Conservés car votre travail ici est plus récent\u00a0: {kept}.",
    unsaved: "Ce navigateur n’a pas pu tout enregistrer\u00a0: gardez le fichier.",
    foreign: "Ce fichier n’a pas été exporté par ce cours. Rien n’a été modifié.",
    damaged: "Ce fichier est abîmé ou incomplet. Exportez-le de nouveau. Rien n’a été modifié.",
    newerVersion:
      "Ce fichier vient d’une version plus récente du cours. Rechargez la page et réessayez. Rien n’a été modifié.",
    tooLarge:
      "Ce fichier dépasse 10\u00a0Mo\u00a0: ce n’est pas un travail exporté. Rien n’a été modifié.",
  },
});
