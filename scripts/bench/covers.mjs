// Made-up covers. Each takes titles of real acts, which only an index uses.

/** @type {Record<string, (titles: string[]) => string>} */
export const covers = {
  None: () => "",
  "Mail header": () => `From: Records desk <records@example.org>
To: Legal team
Sent: Tuesday, 4 June 2024 09:12
Subject: FW: the text for Thursday

Hello all,
The text is below. The client is worried about the deadline and about insurance, so please read it before we meet.

`,
  "Letter of 177 words": () => `EXAMPLE & SAMPLE, ADVOCATES
Harbour House, Quay Street
Our reference: 2023/0417
By courier and by electronic mail

To the Head of Compliance

Dear Sir or Madam,
Further to your letter of last month, we enclose the instrument that your board asked about. Our library obtained it
from the official publisher, and a trainee has compared it with the printed volume. It is not a consolidated text, so
later changes are not shown. We have not yet considered whether it bears on your pension scheme, on the lease of your
warehouse or on the dispute with your former auditor, and will do so when you instruct us. Our fees for this work will
appear on the invoice for the second quarter. The office is closed for the public holiday on Monday, but the telephone
will be answered. Please keep this letter confidential, since it is covered by professional privilege, and return the
signed copy in the envelope provided. Should anything be unclear, the undersigned would be glad to explain it at your
convenience.
Yours faithfully,
For the firm

`,
  "Registry's stamp": () => `DISTRICT COURT, COMMERCIAL DIVISION
Case number 1187 of 2022
EXHIBIT C to the witness statement of the claimant's director
Received by the registry on 9 May 2022. Fee paid.
I certify that what follows is a true copy of the original.
Clerk of the court

`,
  "Table of contents": () =>
    `CONTENTS\n${["Subject matter", "Definitions", "Duties", "Reports", "Authorities", "Penalties", "Review", "Annexes"]
      .map((heading, at) => `Part ${at + 1}: ${heading} ...... ${3 * at + 2}\n`)
      .join("")}\n`,
  "Index of four other acts": (titles) =>
    `INDEX TO THE BUNDLE\n${titles.map((title, at) => `Tab ${at + 1}. ${title.split(" ").slice(0, 45).join(" ")}\n`).join("")}\n`,
};
