import type { PlacedTopic } from "pandect";
import type { Ref } from "preact";
import { useEffect, useId, useMemo, useState } from "preact/hooks";
import { pathOf } from "../schemes/taxonomy.js";
import { plain, searcher } from "../search.js";
import { confidential } from "./fields.js";

type TopicOption = PlacedTopic & { remark?: string };

interface Props {
  label: string;
  placeholder: string;
  /** Called each time that the list opens. */
  topics: () => TopicOption[];
  onChoose: (topic: PlacedTopic) => void;
  /** Whether a name that no topic has is offered as a new topic. */
  allowNew?: boolean;
  onEscape?: () => void;
  inputRef?: Ref<HTMLInputElement>;
}

const optionsShown = 30;

function useOptions({ topics, allowNew }: Props, isOpen: boolean, query: string): TopicOption[] {
  const search = useMemo(() => {
    return searcher(isOpen ? topics() : [], (topic) => ({ name: topic.name, more: `${topic.id} ${pathOf(topic)}` }));
  }, [isOpen]);
  return useMemo(() => {
    const found = search(query);
    const name = query.trim();
    const isNew = allowNew && name && !found.some((topic) => topic.id === name || plain(topic.name) === plain(name));
    return [...found.slice(0, optionsShown), ...(isNew ? [{ id: name, name, remark: "New topic" }] : [])];
  }, [search, query]);
}

/** A combobox: type to narrow the topics, arrows to move, Enter to choose. */
export function TopicSearch(props: Props) {
  const id = useId();
  const [query, setQuery] = useState("");
  const [isOpen, setOpen] = useState(false);
  const [active, setActive] = useState(0);
  const options = useOptions(props, isOpen, query);
  const hasOptions = isOpen && options.length > 0;

  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: "nearest" });
  }, [active]);

  function show(typed: string, open = true) {
    setQuery(typed);
    setActive(0);
    setOpen(open);
  }

  function choose(topic: PlacedTopic | undefined) {
    if (!topic) return;
    show("", false);
    props.onChoose(topic);
  }

  function move(by: number) {
    if (hasOptions) setActive((active + by + options.length) % options.length);
    else show(query);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.isComposing) return;
    if (event.key === "ArrowDown") move(1);
    else if (event.key === "ArrowUp") move(-1);
    else if (event.key === "Enter") choose(options[active]);
    else if (event.key === "Escape") {
      show("", false);
      props.onEscape?.();
    } else return;
    event.preventDefault();
  }

  return (
    <div class="field search" translate={false}>
      <label for={id}>{props.label}</label>
      <input
        {...confidential}
        id={id}
        ref={props.inputRef}
        type="text"
        role="combobox"
        aria-autocomplete="list"
        aria-expanded={hasOptions}
        aria-controls={`${id}-list`}
        aria-activedescendant={hasOptions ? `${id}-${active}` : undefined}
        placeholder={props.placeholder}
        value={query}
        onKeyDown={onKeyDown}
        onClick={() => {
          show(query);
        }}
        onInput={(event) => {
          show(event.currentTarget.value);
        }}
        onBlur={() => {
          setOpen(false);
        }}
      />
      <ul id={`${id}-list`} class="options" role="listbox" aria-label="Matching topics" hidden={!hasOptions}>
        {options.map((topic, index) => (
          <li
            key={topic.id}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === active}
            // Not a click, which would come after the field had lost the focus and closed the list.
            onMouseDown={(event) => {
              event.preventDefault();
              choose(topic);
            }}
          >
            <span class="name">{topic.name}</span> <span class="remark">{topic.remark}</span>{" "}
            <span class="path">{pathOf(topic)}</span>
          </li>
        ))}
      </ul>
      {isOpen && !hasOptions && <p class="options none">No topic matches.</p>}
    </div>
  );
}
