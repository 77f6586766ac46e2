import { Button } from "../../../ui/Button.js";
import { counted } from "../../../ui/format.js";
import { rowOf } from "../../filing/rows.js";
import { useVisit } from "../../visit/context.js";
import type { Scheme } from "../../workspace/format.js";
import { register } from "../../workspace/register.js";
import { sharePersisting } from "../../workspace/schemes.js";

/** Reviews under other schemes. They can be exported even when their model is gone. */
export function OtherReviews() {
  const { workspace, model } = useVisit();
  if (model.state.value.status === "loading") return null;
  const others = [...workspace.schemes.reviewed().values()].filter(({ id }) => id !== model.scheme.value);
  return (
    <div class="other-reviews">
      {others.map((scheme) => (
        <ReviewsUnder key={scheme.id} scheme={scheme} />
      ))}
    </div>
  );
}

function ReviewsUnder({ scheme }: { scheme: Scheme }) {
  const { workspace, catalogue, model, taxonomy, filing, questions } = useVisit();
  const reviews = workspace.reviews.under(scheme.id);
  if (reviews.size === 0) return null;
  const rows = register(workspace.reviewedDocuments(scheme.id)).map((registered) =>
    rowOf(registered, { review: reviews.get(registered.document.content) }),
  );
  const confirmed = rows.filter(({ status }) => status === "reviewed").length;
  const begun = rows.length - confirmed;
  const offer = catalogue.offers.value.find(
    ({ key, scheme: id }) =>
      key !== model.offer.value?.key && (id ? workspace.schemes.resolve(id) === scheme.id : key === scheme.offer),
  );
  const title = offer ? catalogue.nameOf(offer) : scheme.title;

  const current = taxonomy.scheme.value;
  const isAlike = current && sharePersisting(scheme, taxonomy.original.value) >= 0.5;
  const lacking = isAlike ? workspace.reviews.lacking(current.id, [...reviews.values()]).length : 0;
  async function copy(into: Scheme) {
    const stakes = `Do this only if the topics of “${title}” mean the same in “${into.title}”. The documents will count as reviewed here too.`;
    const question = { title: `Copy ${counted(lacking, "review")}?`, stakes, yes: "Copy them", no: "Leave them" };
    if (await questions.ask(question)) workspace.reviews.copyInto(into, [...reviews.values()]);
  }

  return (
    <p class="aside" translate={false}>
      {confirmed > 0 && `${counted(confirmed, "document")} reviewed${begun > 0 ? ", and " : ""}`}
      {begun > 0 && `${counted(begun, "review")} begun`} under “{title}”.
      {!offer && " Its model is not in the page. If you saved it, drop its file here."}{" "}
      {offer && (
        <Button kind="link" onPress={model.choose.bind(model, offer)}>
          Switch to that scheme
        </Button>
      )}
      <Button kind="link" onPress={() => filing.leaving.saveSheet(rows, "csv", (topic) => topic)}>
        Export these as CSV
      </Button>
      {current && lacking > 0 && (
        <Button kind="link" onPress={() => copy(current)}>
          Copy them into this scheme
        </Button>
      )}
    </p>
  );
}
