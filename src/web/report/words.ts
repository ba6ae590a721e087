/** The report's headings and controls. Its sentences about the numbers come from Python. */

import { inLanguage } from "../language";

export const words = inLanguage({
  en: {
    findings: "What the numbers say",
    lesson: "Lesson: ",
    metrics: "Metrics",
    intervals:
      "Intervals are Wilson’s (DeLong’s for an AUC). They assume independent cases. The lazy baseline is the accuracy of always answering the commonest class.",
    matrix: "Confusion matrix",
    explore: "Matrix, threshold and curves",
    follows: "A case is flagged from the threshold up. Move it: the whole report follows.",
    stays: (threshold: string) =>
      `A case is flagged from the threshold up. Move it: this panel follows, and the rest of the report stays at ${threshold}.`,
    precision: "Precision",
    recall: "Recall",
    specificity: "Specificity",
    threshold: "Threshold",
    exactThreshold: "Exact value",
    badThreshold: "Type a number, such as 0.5.",
    costs: "Your costs",
    fpCost: "Cost of a false positive",
    fnCost: "Cost of a false negative",
    badCost: "Each cost must be a number, 0 or more.",
    costNow: (cost: string) => `At the current threshold, the mistakes cost ${cost}.`,
    cheapest: (threshold: string, cost: string) =>
      `The cheapest threshold on this file is ${threshold}, where they cost ${cost}.`,
    flagNothing: (cost: string) => `On this file, flagging nothing is cheapest: it costs ${cost}.`,
    useCheapest: "Use the cheapest threshold",
    classes: "Class by class",
    code: "The same numbers with scikit-learn",
  },
  fr: {
    findings: "Ce que disent les chiffres",
    lesson: "Leçon\u00a0: ",
    metrics: "Métriques",
    intervals:
      "Les intervalles sont ceux de Wilson (de DeLong pour une AUC). Ils supposent des cas indépendants. La référence naïve est l’exactitude obtenue en répondant toujours la classe la plus fréquente.",
    matrix: "Matrice de confusion",
    explore: "Matrice, seuil et courbes",
    follows: "Un cas est signalé à partir du seuil. Déplacez ce seuil\u00a0: tout le rapport suit.",
    stays: (threshold) =>
      `Un cas est signalé à partir du seuil. Déplacez ce seuil\u00a0: ce cadre suit, et le reste du rapport demeure à ${threshold}.`,
    precision: "Précision",
    recall: "Rappel",
    specificity: "Spécificité",
    threshold: "Seuil",
    exactThreshold: "Valeur exacte",
    badThreshold: "Saisissez un nombre, par exemple 0,5.",
    costs: "Vos coûts",
    fpCost: "Coût d’un faux positif",
    fnCost: "Coût d’un faux négatif",
    badCost: "Chaque coût doit être un nombre positif ou nul.",
    costNow: (cost) => `Au seuil actuel, les erreurs coûtent ${cost}.`,
    cheapest: (threshold, cost) =>
      `Sur ce fichier, le seuil le moins coûteux est ${threshold}\u00a0: elles y coûtent ${cost}.`,
    flagNothing: (cost) =>
      `Sur ce fichier, le moins coûteux est de ne rien signaler\u00a0: cela coûte ${cost}.`,
    useCheapest: "Prendre le seuil le moins coûteux",
    classes: "Classe par classe",
    code: "Les mêmes nombres avec scikit-learn",
  },
});
