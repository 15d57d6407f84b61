import { memo, type ReactNode } from "react";
import type { ReviewedItem } from "../../../blind/review/reviewed-item.ts";
import { ItemCard, ItemDialog, ItemHeading, type RowProps } from "../../../ui/items/item-frames.tsx";
import { language } from "../../shell/language.ts";
import { Loaded } from "../parts/loaded.tsx";
import { ItemBody } from "./item-body.tsx";
import { type Listing, useItem } from "./listing.ts";
import { reviewWords as words } from "./words.ts";

interface ListedItemProps extends RowProps {
  listing: Listing;
  full: boolean;
}

function Heading({ item: { id, tag, flags } }: { item: ReviewedItem }): ReactNode {
  return (
    <ItemHeading id={id} tag={tag} language={language}>
      {flags
        .filter((flag) => flag !== "notes")
        .map((flag) => (
          <span key={flag} className={flag === "unacceptable" ? "pill bad" : "pill caution"}>
            {words.flags[flag]}
          </span>
        ))}
    </ItemHeading>
  );
}

/** An item of a test, which is fetched once it is drawn. */
export const ListedItem = memo(function ListedItem({ listing, full, ...place }: ListedItemProps): ReactNode {
  const query = useItem(listing, place.row);
  const item = query.data;
  const frame = { ...place, language, heading: item && <Heading item={item} /> };
  const body = <Loaded query={query}>{(loaded) => <ItemBody item={loaded} listing={listing} full={full} />}</Loaded>;
  if (full)
    return (
      <ItemDialog {...frame} id={item?.id ?? ""}>
        {body}
      </ItemDialog>
    );
  if (!item) return <div className="panel item-placeholder">{query.error && body}</div>;
  return (
    <ItemCard {...frame} answers={item.answers.length}>
      {body}
    </ItemCard>
  );
});
