import { keepPreviousData } from "@tanstack/react-query";
import { type ReactNode, useId, useMemo, useState } from "react";
import type { Flag, Matches } from "../../../blind/review/reviewed-item.ts";
import { grouped } from "../../../count.ts";
import type { DatasetDetails } from "../../../server/contract.ts";
import { Choice } from "../../../ui/choice.tsx";
import { searchPattern } from "../../../ui/items/select-items.ts";
import { itemWords } from "../../../ui/items/words.ts";
import { Icon } from "../../shell/icon.tsx";
import { language } from "../../shell/language.ts";
import { useRead } from "../api.ts";
import { Failure, Loaded } from "../parts.tsx";
import { useSettled } from "../use-settled.ts";
import { ItemPages } from "./item-pages.tsx";
import { reviewWords as words } from "./words.ts";

const common = itemWords[language];

interface ItemsTabProps {
  route: string;
  details: DatasetDetails;
  revealed: boolean;
  onReveal: (revealed: boolean) => void;
}

interface FlagChoiceProps {
  counts: Matches["flags"];
  chosen: Flag | undefined;
  onChange: (flag: Flag | undefined) => void;
}

function FlagChoice({ counts, chosen, onChange }: FlagChoiceProps): ReactNode {
  return (
    <fieldset className="chips" aria-label={words.show}>
      <button type="button" className="button" aria-pressed={!chosen} onClick={() => onChange(undefined)}>
        {words.all}
      </button>
      {(Object.keys(counts) as Flag[]).map((flag) => (
        <button
          key={flag}
          type="button"
          className="button"
          aria-pressed={flag === chosen}
          disabled={counts[flag] === 0 && flag !== chosen}
          onClick={() => onChange(flag === chosen ? undefined : flag)}
        >
          {words.flags[flag]} <span className="count">{grouped(counts[flag])}</span>
        </button>
      ))}
    </fieldset>
  );
}

export function ItemsTab({ route, details: { closed }, revealed, onReveal }: ItemsTabProps): ReactNode {
  const searchId = useId();
  const [typed, setTyped] = useState("");
  const [tag, setTag] = useState<string>();
  const [flag, setFlag] = useState<Flag>();
  const search = useSettled(typed.trim());
  const wanted = new URLSearchParams({ ...(search && { search }), ...(tag && { tag }), ...(flag && { flag }) });
  // Not polled: a list that changed under the reader would lose their place.
  const query = useRead<Matches>(`${route}/matches?${wanted}`, {
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
  });
  const positions = query.data?.positions;
  const named = closed || revealed;
  const listing = useMemo(
    () => positions && { route, positions, named, pattern: searchPattern(search) },
    [route, positions, named, search],
  );
  const tags = query.data?.tags ?? [];

  return (
    <div className="review" aria-busy={query.isFetching || search !== typed.trim()}>
      {!closed && (
        <div className={revealed ? "notice" : "notice good"}>
          <p>{revealed ? words.shown : words.hidden}</p>
          <button type="button" className="button small" onClick={() => onReveal(!revealed)}>
            <Icon name={revealed ? "lock" : "eye"} />
            {revealed ? words.hide : words.reveal}
          </button>
        </div>
      )}
      <search className="item-controls">
        <div className="control search">
          <label htmlFor={searchId}>{common.search}</label>
          <input
            id={searchId}
            type="search"
            className="field"
            maxLength={500}
            placeholder={words.searchHint}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </div>
        {(tags.length > 0 || tag) && (
          <Choice
            label={common.tag}
            options={[common.allTags, ...tags]}
            value={tag === undefined ? 0 : tags.indexOf(tag) + 1}
            onChange={(index) => setTag(tags[index - 1])}
          />
        )}
      </search>
      <Loaded query={query}>
        {({ items, flags }) => (
          <>
            <FlagChoice counts={flags} chosen={flag} onChange={setFlag} />
            <Failure error={query.error} />
            <ItemPages key={`${wanted}`} listing={listing!} items={items} />
          </>
        )}
      </Loaded>
    </div>
  );
}
