const eurovocCredit =
  "Acts, EuroVoc labels and names: Publications Office of the EU, © European Union. EURLEX57K compiled by Chalkidis, " +
  "Fergadiotis, Malakasiotis and Androutsopoulos (2019), CC BY-SA 4.0. Recent acts compiled by the Lex project, CC BY 4.0.";
const furtherCredit = "Summarised acts from EUR-Lex-Sum, CC BY 4.0. Titles compiled by Dimiter Toshkov (2019).";

const cuadCredit = "Contracts, their types and their marked clauses: CUAD v1, The Atticus Project, CC BY 4.0.";

/** @type {Record<string, { title: string, fineTuned?: true, settings: string[], notes: string, credit: string }>} */
export const recipes = {
  eurovoc: {
    title: "EuroVoc topics of EU law",
    settings: ["--opening", "700", "--opening-weight", "1", "--cost", "0.8", "--prune", "0.04"],
    notes:
      "For EU acts in English, and through the lexicon in the other EU languages. Most of its training acts are short " +
      "and date from before 2015, so it is less accurate on long acts and on newer subjects. It was not trained on " +
      "contracts, judgments or national law.",
    credit: `${eurovocCredit} ${furtherCredit}`,
  },
  "eurovoc-transformer": {
    title: "EuroVoc transformer",
    fineTuned: true,
    settings: [
      ...["--fuse", "models/eurovoc.pandect", "--work", "build/eurovoc-transformer.work"],
      ...["--window", "80", "--windows", "3", "--thin-repeats", "--minutes", "85"],
    ],
    notes:
      "For EU acts in English. It reads only an act's opening and relies on the title. Alone it is less accurate than " +
      "the sparse EuroVoc model, and it gives no evidence. It was not trained on contracts, judgments or national law.",
    credit: `Fine-tuned from all-MiniLM-L6-v2 by Sentence Transformers, Apache 2.0. ${eurovocCredit}`,
  },
  "eu-directory": {
    title: "Directory of EU law",
    settings: [],
    notes:
      "For EU acts in English. It learned mostly from titles, and its few whole acts are on a narrow range of subjects. " +
      "Rare headings are often missed, and those that are new since August 2023 are unknown to it.",
    credit:
      "Acts and directory codes: Publications Office of the EU, © European Union. Whole acts compiled by the Lex project, CC BY 4.0.",
  },
  "contract-types": {
    title: "Types of contract",
    settings: ["--max-size", "1.2MB"],
    notes:
      "For commercial contracts in English, like those that US companies file with the SEC. It leans on the title, " +
      "and knows 25 types: leases, loans, employment contracts and NDAs are not among them.",
    credit: cuadCredit,
  },
  "contract-clauses": {
    title: "Clauses of contracts",
    settings: ["--label-field", "passages", "--min-df", "3"],
    notes:
      "For commercial contracts in English, like those that US companies file with the SEC. It misses clauses, the " +
      "rare kinds most of all: that it found none does not mean that there is none.",
    credit: cuadCredit,
  },
  "greek-ministries": {
    title: "Ministries of Greek decrees",
    settings: ["--split-citations"],
    notes:
      "For Greek presidential decrees from 2001 on: which ministry is responsible. A renamed ministry is a separate " +
      "label, and the model leans on the text naming it. The labels were extracted by rule from each decree's closing clause.",
    credit: "Decrees: National Printing House of Greece.",
  },
};
