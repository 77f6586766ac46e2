// Made-up texts in several languages, for the tests of the lexicon.
import { join } from "node:path";
import { root } from "../package/models.js";

export const lexiconFile = join(root, "models/eu-languages.pandect");
export const eurovocFile = join(root, "models/eurovoc.pandect");

export const fishing = {
  en: "Regulation prohibiting fishing for herring by vessels flying the flag of Sweden. The catches of these vessels have exhausted the quota for this year, so the fishing of this stock must be stopped.",
  fr: "Règlement interdisant la pêche du hareng par les navires battant pavillon de la Suède. Les captures de ces navires ont épuisé le quota attribué pour cette année, et il convient donc d'interdire la pêche de ce stock ainsi que le débarquement des poissons.",
  nl: "Verordening tot vaststelling van een verbod op de visserij op haring door vaartuigen die de vlag van Zweden voeren. De vangsten van deze vaartuigen hebben het quotum voor dit jaar uitgeput, zodat de visserij op dit bestand moet worden verboden.",
  el: "Κανονισμός για την απαγόρευση της αλιείας ρέγγας από σκάφη που φέρουν σημαία Σουηδίας. Τα αλιεύματα των σκαφών αυτών έχουν εξαντλήσει την ποσόστωση για το τρέχον έτος, και πρέπει να απαγορευθεί η αλιεία του αποθέματος αυτού.",
};

export const taxation = {
  fr: "Loi relative à l'impôt sur le revenu des sociétés. Le contribuable doit déclarer ses revenus à l'administration fiscale, qui fixe le montant de la taxe et accorde les déductions et les remboursements prévus par la présente loi.",
  de: "Gesetz über die Steuer auf das Einkommen von Gesellschaften. Der Steuerpflichtige muss seine Einkünfte bei der Steuerverwaltung erklären, die den Betrag der Steuer festsetzt und die in diesem Gesetz vorgesehenen Abzüge gewährt.",
};

/** For English categories to sort. A name begins with the right category. */
export const pile = {
  "Fisheries-fr.txt": fishing.fr,
  "Fisheries-nl.txt": fishing.nl,
  "Fisheries-el.txt": fishing.el,
  "Taxation-fr.txt": taxation.fr,
  "Taxation-de.txt": taxation.de,
};
