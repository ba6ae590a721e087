import { inLanguage } from "../language";

export const words = inLanguage({
  en: {
    short: { tp: "TP", fp: "FP", fn: "FN", tn: "TN" },
    long: {
      tp: "True positives",
      fp: "False positives",
      fn: "False negatives",
      tn: "True negatives",
    },
    classes: ["Positive", "Negative"],
    truth: "Truth",
    predicted: "Predicted",
    matrix: "Confusion matrix",
    pile: "Still to sort",
    roc: { title: "ROC curve", x: "False positive rate", y: "True positive rate" },
    pr: { title: "Precision–recall curve", x: "Recall", y: "Precision" },
    reliability: { title: "Reliability diagram", x: "Predicted probability", y: "Observed share" },
    against: (y: string, x: string) => `Chart. Across: ${x}. Up: ${y}.`,
    fraction: (label: string, top: number, bottom: number, value: string) =>
      `${label}: ${top}/${bottom} = ${value}.`,
  },
  fr: {
    short: { tp: "VP", fp: "FP", fn: "FN", tn: "VN" },
    long: { tp: "Vrais positifs", fp: "Faux positifs", fn: "Faux négatifs", tn: "Vrais négatifs" },
    classes: ["Positif", "Négatif"],
    truth: "Vérité",
    predicted: "Prédiction",
    matrix: "Matrice de confusion",
    pile: "Reste à trier",
    roc: { title: "Courbe ROC", x: "Taux de faux positifs", y: "Taux de vrais positifs" },
    pr: { title: "Courbe précision-rappel", x: "Rappel", y: "Précision" },
    reliability: { title: "Diagramme de fiabilité", x: "Probabilité prédite", y: "Part observée" },
    against: (y, x) => `Graphique. En abscisse\u00a0: ${x}. En ordonnée\u00a0: ${y}.`,
    fraction: (label, top, bottom, value) => `${label}\u00a0: ${top}/${bottom} = ${value}.`,
  },
});
