import type { PlacedTopic } from "pandect";
import type { Ref } from "preact";
import { useEffect, useId, useMemo, useState } from "preact/hooks";
import { confidential } from "../../ui/fields.js";
import { pathOf, topicSearch, type TopicOption } from "../models/topic-search.js";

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

function useOptions({ topics, allowNew }: Props, isOpen: boolean, query: string): TopicOption[] {
  const search = useMemo(() => (isOpen ? topicSearch(topics(), allowNew) : undefined), [isOpen]);
  return useMemo(() => search?.(query) ?? [], [search, query]);
}

/** A combobox: type to narrow the topics, arrows to move, Enter to choose. */
export function TopicSearch(props: Props) {
  const id = useId();
  const [query, setQuery] = useState("");
  const [isOpen, setOpen] = useState(false);
  const [active, setActive] = useState(0);
  const options = useOptions(props, isOpen, query);
  const hasOptions = options.length > 0;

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

  /** With the list closed, the user has seen no option, so it is opened first. */
  function enter() {
    if (isOpen) choose(options[active]);
    else if (query) show(query);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.isComposing) return;
    if (event.key === "ArrowDown") move(1);
    else if (event.key === "ArrowUp") move(-1);
    else if (event.key === "Enter") enter();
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
        onFocus={() => {
          if (query) show(query);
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
