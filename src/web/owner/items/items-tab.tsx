import { keepPreviousData } from "@tanstack/react-query";
import { type ReactNode, useMemo, useState } from "react";
import type { Flag, Matches } from "../../../blind/review/reviewed-item.ts";
import { grouped } from "../../../count.ts";
import type { DatasetDetails } from "../../../server/contract.ts";
import { Choice } from "../../../ui/controls/choice.tsx";
import { SearchField } from "../../../ui/controls/search-field.tsx";
import { ItemList } from "../../../ui/items/item-list.tsx";
import { searchPattern } from "../../../ui/items/select-items.ts";
import { Icon } from "../../shell/icon.tsx";
import { language } from "../../shell/language.ts";
import { useRead } from "../api.ts";
import { Failure } from "../parts/failure.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { useSettled } from "../use-settled.ts";
import { ListedItem } from "./listed-item.tsx";

import { reviewWords as words } from "./words.ts";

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
        <SearchField label={words.search} placeholder={words.searchHint} value={typed} onChange={setTyped} />
        {(tags.length > 0 || tag) && (
          <Choice
            label={words.tag}
            options={[words.allTags, ...tags]}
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
            <h2 className="visually-hidden">{words.title}</h2>
            <ItemList
              query={`${wanted}`}
              rows={listing!.positions.length}
              total={items}
              language={language}
              scrollToTop={() => scrollTo(0, 0)}
            >
              {(props) => <ListedItem {...props} listing={listing!} />}
            </ItemList>
          </>
        )}
      </Loaded>
    </div>
  );
}
