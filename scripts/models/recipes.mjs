/** @type {Record<string, { title: string, settings: string[], notes: string, credit: string }>} */
export const recipes = {
  eurovoc: {
    title: "EuroVoc topics of EU law",
    settings: ["--method", "svm"],
    notes:
      "For EU acts in English. Most of its training acts are short and date from before 2015, so it is less accurate " +
      "on long recent acts and on newer subjects. It was not trained on contracts, judgments or national law.",
    credit:
      "Acts and EuroVoc labels: Publications Office of the EU, © European Union. EURLEX57K compiled by Chalkidis, " +
      "Fergadiotis, Malakasiotis and Androutsopoulos (2019), CC BY-SA 4.0. Recent acts compiled by the Lex project, CC BY 4.0.",
  },
};
