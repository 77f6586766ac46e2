import { Button } from "../components/Button.js";
import { Choice, TextField } from "../components/fields.js";
import { TopicSearch } from "../components/TopicSearch.js";
import { counted } from "../format.js";
import { placed } from "../schemes/taxonomy.js";
import { statusNames, type Status } from "./rows.js";
import { filter, order, orderNames, topicsInUse, type Filter, type Order } from "./view.js";

const narrow = (change: Partial<Filter>) => (filter.value = { ...filter.value, ...change });

const statuses = [["", "All"], ...Object.entries(statusNames)] as [Status | "", string][];
const orders = Object.entries(orderNames) as [Order, string][];

const topicsToFilterBy = () => topicsInUse().map((used) => ({ ...used, remark: counted(used.documents, "document") }));

export function Filters() {
  const { name, status, topic } = filter.value;
  return (
    <div class="controls filters">
      <TextField label="Name" placeholder="Any" value={name} onChange={(name) => narrow({ name })} />
      {topic ? (
        <div class="field">
          <span>Topic</span>
          <Button translate={false} title="Show every topic again" onPress={() => narrow({ topic: undefined })}>
            {placed(topic).name} ×
          </Button>
        </div>
      ) : (
        <TopicSearch
          label="Topic"
          placeholder="Any"
          topics={topicsToFilterBy}
          onChoose={(topic) => narrow({ topic })}
        />
      )}
      <Choice label="Status" value={status} options={statuses} onChange={(status) => narrow({ status })} />
      <Choice label="Order" value={order.value} options={orders} onChange={(chosen) => (order.value = chosen)} />
    </div>
  );
}
