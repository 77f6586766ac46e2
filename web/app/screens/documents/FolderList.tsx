import { Button } from "../../../ui/Button.js";
import { count } from "../../../ui/format.js";
import { unfiltered } from "../../filing/listing.js";
import { useVisit } from "../../visit/context.js";

/** A ready scheme has thousands of topics, and the filter finds the rest. */
const mostOfReadyScheme = 12;

export function FolderList() {
  const { filing, model } = useVisit();
  const { listing } = filing;
  const isList = Boolean(model.categories.value);
  const { topics, others } = listing.folders(isList);
  const chosen = listing.filter.value.folder;
  const lines = [
    { id: undefined, name: "All documents", documents: filing.rows.value.length },
    ...(isList ? topics : topics.slice(0, mostOfReadyScheme)),
    ...others,
  ];
  return (
    <section class="panel folders" aria-labelledby="folders-heading">
      <div class="panel-head">
        <h2 id="folders-heading">{isList ? "Categories" : "Commonest topics"}</h2>
        {isList && <a href="#categories">Edit</a>}
      </div>
      <ul translate={false}>
        {lines.map(({ id, name, documents }) => (
          <li key={id ?? ""} class={id?.startsWith("\n") === false ? undefined : "apart"}>
            <Button aria-pressed={id === chosen} onPress={() => (listing.filter.value = { ...unfiltered, folder: id })}>
              <span>{name}</span> <span class="tally">{count(documents)}</span>
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
