// Every act and contract here is made up.
import type { Offer } from "../../models/catalogue.js";

interface Example {
  title: string;
  text: string;
}

const euActs: Example[] = [
  {
    title: "Personal data",
    text: `COMMISSION DECISION on the adequate protection of personal data transferred to third countries for storage

THE EUROPEAN COMMISSION,

Whereas a transfer of personal data to a third country may take place only if that country ensures an adequate level of protection of the privacy of individuals,

HAS ADOPTED THIS DECISION:

Article 1
A controller shall transfer personal data only to a recipient that gives data subjects the right of access and rectification.

Article 2
The supervisory authorities of the Member States may suspend data flows in order to protect individuals with regard to the processing of their personal data.`,
  },
  {
    title: "Fishing ban",
    text: `COMMISSION REGULATION establishing a prohibition of fishing for herring in the North Sea by vessels flying the flag of Sweden

THE EUROPEAN COMMISSION,

Whereas catches of that stock by vessels registered in Sweden have exhausted the quota allocated for this year,

HAS ADOPTED THIS REGULATION:

Article 1
The fishing quota for herring allocated to Sweden shall be deemed to be exhausted.

Article 2
It shall be prohibited to retain on board, tranship or land fish from that stock caught by those vessels.`,
  },
  {
    title: "Anti-dumping duty",
    text: `COUNCIL REGULATION imposing a definitive anti-dumping duty on imports of steel garden gates originating in the People's Republic of China

THE COUNCIL OF THE EUROPEAN UNION,

Whereas the investigation showed that the dumped imports undercut the prices of the Union industry and caused it material injury,

HAS ADOPTED THIS REGULATION:

Article 1
A definitive anti-dumping duty of 24 % is imposed on imports of steel garden gates originating in China.

Article 2
The amounts secured by way of the provisional duty shall be definitively collected.`,
  },
];

/** The directory's model learned from titles alone. */
const euTitles: Example[] = [
  {
    title: "Air pollution",
    text: "COUNCIL DIRECTIVE on the limitation of emissions of dust and sulphur dioxide into the air from cement works",
  },
  ...euActs.slice(1).map(({ title, text }) => ({ title, text: text.slice(0, text.indexOf("\n")) })),
];

const greekActs: Example[] = [
  {
    title: "Νέα σχολεία",
    text: `Ίδρυση και συγχώνευση δημοτικών σχολείων και νηπιαγωγείων σε νησιωτικές περιοχές.

Ο ΠΡΟΕΔΡΟΣ ΤΗΣ ΕΛΛΗΝΙΚΗΣ ΔΗΜΟΚΡΑΤΙΑΣ

Έχοντας υπόψη τις διατάξεις για τη δομή και λειτουργία της πρωτοβάθμιας και δευτεροβάθμιας εκπαίδευσης και τη γνωμοδότηση του Συμβουλίου της Επικρατείας, αποφασίζουμε:

Άρθρο 1
Ιδρύονται τρία δημοτικά σχολεία και δύο νηπιαγωγεία, τα οποία λειτουργούν από το επόμενο σχολικό έτος.

Άρθρο 2
Οι μαθητές και οι οργανικές θέσεις των εκπαιδευτικών των σχολικών μονάδων που συγχωνεύονται μεταφέρονται στα νέα σχολεία.`,
  },
  {
    title: "Ασφάλεια πλοίων",
    text: `Κανονισμός για τα σωστικά μέσα και την επιθεώρηση των επιβατηγών πλοίων.

Ο ΠΡΟΕΔΡΟΣ ΤΗΣ ΕΛΛΗΝΙΚΗΣ ΔΗΜΟΚΡΑΤΙΑΣ

Έχοντας υπόψη τις διατάξεις του Κώδικα Δημοσίου Ναυτικού Δικαίου και τη γνώμη του Συμβουλίου Εμπορικού Ναυτικού, αποφασίζουμε:

Άρθρο 1
Τα επιβατηγά πλοία με ελληνική σημαία επιθεωρούνται κάθε έτος από τον Κλάδο Ελέγχου Εμπορικών Πλοίων.

Άρθρο 2
Η Λιμενική Αρχή απαγορεύει τον απόπλου, αν ο πλοίαρχος και το πλήρωμα δεν έχουν πιστοποιητικά ναυτικής ικανότητας.`,
  },
  {
    title: "Θέσεις δικαστών",
    text: `Αύξηση των οργανικών θέσεων των δικαστικών λειτουργών και κατανομή τους στα πρωτοδικεία και τα εφετεία.

Ο ΠΡΟΕΔΡΟΣ ΤΗΣ ΕΛΛΗΝΙΚΗΣ ΔΗΜΟΚΡΑΤΙΑΣ

Έχοντας υπόψη τις διατάξεις του Κώδικα Οργανισμού Δικαστηρίων και Κατάστασης Δικαστικών Λειτουργών και τη γνώμη της Ολομέλειας του Αρείου Πάγου, αποφασίζουμε:

Άρθρο 1
Οι θέσεις των πρωτοδικών αυξάνονται κατά δώδεκα και οι θέσεις των εφετών κατά τέσσερις.

Άρθρο 2
Οι νέες θέσεις κατανέμονται στα δικαστήρια με τις περισσότερες εκκρεμείς πολιτικές και ποινικές υποθέσεις.`,
  },
];

const contracts: Example[] = [
  {
    title: "Distribution",
    text: `DISTRIBUTOR AGREEMENT

1. The Company appoints the Distributor as its exclusive distributor of the Products in the Territory.

2. The Distributor shall purchase a minimum of 500 units of the Products in each year of the term.

3. Neither party may assign this Agreement without the prior written consent of the other party.

4. This Agreement shall be governed by the laws of the State of New York.`,
  },
  {
    title: "Trademark licence",
    text: `TRADEMARK LICENSE AGREEMENT

1. Licensor grants Licensee a non-exclusive, non-transferable license to use the Marks on its goods.

2. Licensor may audit the books and records of Licensee once a year, during normal business hours.

3. Licensor may terminate this Agreement upon a change of control of Licensee.`,
  },
];

const byFile = new Map([
  ["models/eurovoc.pandect", euActs],
  ["models/eu-directory.pandect", euTitles],
  ["models/greek-ministries.pandect", greekActs],
  ["models/contract-types.pandect", contracts],
  ["models/contract-clauses.pandect", contracts],
]);

/** Only the shipped models have examples: nothing is known of what suits another. */
export const examplesFor = (offer: Offer | undefined) => byFile.get(offer?.entry?.file ?? "") ?? [];
