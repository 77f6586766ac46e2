import { Button } from "../../../ui/Button.js";
import { Choice, TextField } from "../../../ui/fields.js";
import { counted } from "../../../ui/format.js";
import { orderNames, type Filter, type Order } from "../../filing/listing.js";
import { statusNames, type Status } from "../../filing/rows.js";
import { SearchOutcome } from "../../parts/SearchOutcome.js";
import { TopicSearch } from "../../parts/TopicSearch.js";
import { useVisit } from "../../visit/context.js";

const statuses = [["", "All"], ...Object.entries(statusNames)] as [Status | "", string][];
const orders = Object.entries(orderNames) as [Order, string][];

export function Filters() {
  const { filing, taxonomy } = useVisit();
  const { listing } = filing;
  const { filter, order } = listing;
  const { name, text, status, topic } = filter.value;
  const narrow = (change: Partial<Filter>) => (filter.value = { ...filter.value, ...change });
  const topics = () => listing.topicsInUse().map((used) => ({ ...used, remark: counted(used.documents, "document") }));
  return (
    <div class="controls filters">
      <TextField label="Name" placeholder="Any" value={name} onChange={(name) => narrow({ name })} />
      <TextField label="Text" placeholder={'Words, or "a phrase"'} value={text} onChange={(text) => narrow({ text })} />
      {topic ? (
        <div class="field">
          <span>Topic</span>
          <Button translate={false} title="Show every topic again" onPress={() => narrow({ topic: undefined })}>
            {taxonomy.placed(topic).name} ×
          </Button>
        </div>
      ) : (
        <TopicSearch label="Topic" placeholder="Any" topics={topics} onChoose={(topic) => narrow({ topic })} />
      )}
      <Choice label="Status" value={status} options={statuses} onChange={(status) => narrow({ status })} />
      <Choice label="Order" value={order.value} options={orders} onChange={(chosen) => (order.value = chosen)} />
      <SearchOutcome search={listing.search} />
    </div>
  );
}
