import { type FormEvent, type ReactNode, useState } from "react";
import { LONGEST_RATER_NAME } from "../../../ballot-text.ts";
import { grouped } from "../../../count.ts";
import type { DatasetDetails } from "../../../server/contract.ts";
import type { LinkChange, Links } from "../../../server/owner/link-routes.ts";
import { panelWords } from "../../../ui/diagnostics/words.ts";
import { useFirstRows } from "../../../ui/tables/use-first-rows.tsx";
import { UserText } from "../../../ui/text/user-text.tsx";
import { diagnosticWords } from "../../../verdict/diagnostics/findings.ts";
import { CopyLink } from "../../shell/copy-link.tsx";
import { language } from "../../shell/language.ts";
import { POLL_MS, useChange, useRead } from "../api.ts";
import { ConfirmButton } from "../parts/confirm-button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Failure } from "../parts/failure.tsx";
import { Field } from "../parts/field.tsx";
import { Invite } from "../parts/invite.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Section } from "../parts/section.tsx";
import { words as appWords } from "../words.ts";
import { raterWords as words } from "./words.ts";

const { leaveOut, countAgain } = panelWords[language];

type Rater = Links["raters"][number];

function useLinkChange(route: string): ReturnType<typeof useChange<LinkChange, Links>> {
  return useChange("POST", `${route}/links`);
}

function RevokeButton({ consequence, onConfirm }: { consequence: string; onConfirm: () => void }): ReactNode {
  return (
    <ConfirmButton
      className="button small"
      label={words.revoke}
      question={words.revokeQuestion}
      consequence={consequence}
      onConfirm={onConfirm}
    />
  );
}

function InviteSection({
  route,
  invite,
  closed,
}: {
  route: string;
  invite: string | null;
  closed: boolean;
}): ReactNode {
  const change = useLinkChange(route);
  const replace = (): void => change.mutate({ action: "replaceInvite" });
  return (
    <Section title={words.inviteTitle} hint={closed ? words.closedHint : undefined}>
      {invite ? (
        <Invite url={invite}>
          <ConfirmButton
            className="button small"
            label={words.replace}
            question={words.replaceQuestion}
            consequence={words.inviteEnds}
            onConfirm={replace}
          />
          <RevokeButton
            consequence={words.inviteEnds}
            onConfirm={() => change.mutate({ action: "revoke", link: invite })}
          />
        </Invite>
      ) : (
        <div className="spread">
          <p className="muted">{words.noInvite}</p>
          <button type="button" className="button" onClick={replace}>
            {words.newLink}
          </button>
        </div>
      )}
      <Failure error={change.error} />
    </Section>
  );
}

function RaterLinkDialog({ route, rater, onClose }: { route: string; rater: Rater; onClose: () => void }): ReactNode {
  const change = useLinkChange(route);
  const { name, link } = rater;
  return (
    <Dialog title={name} onClose={onClose}>
      {link ? (
        <CopyLink key={link} label={words.personalLink} hint={words.personalHint} url={link} />
      ) : (
        <p className="muted">{words.raterRevoked}</p>
      )}
      <Failure error={change.error} />
      <form method="dialog" className="actions">
        <button
          type="button"
          className="button"
          disabled={change.isPending}
          onClick={() => change.mutate(link ? { action: "revoke", link } : { action: "replaceRater", name })}
        >
          {link ? words.revoke : words.newLink}
        </button>
        <button type="submit" className="button primary">
          {appWords.done}
        </button>
      </form>
    </Dialog>
  );
}

function RaterTable({
  route,
  raters,
  onOpen,
}: {
  route: string;
  raters: Rater[];
  onOpen: (number: number) => void;
}): ReactNode {
  const change = useChange<Pick<Rater, "number" | "leftOut">>("PATCH", `${route}/raters`);
  const [shown, more] = useFirstRows(raters.length, language);
  return (
    <>
      <ul className="rows">
        {raters.slice(0, shown).map(({ number, name, votes, skips, leftOut, link }) => (
          <li key={number}>
            <div>
              <strong>
                <UserText>{name}</UserText>
              </strong>{" "}
              {leftOut && <span className="pill caution">{diagnosticWords[language].leftOut}</span>}{" "}
              {!link && <span className="pill">{words.revoked}</span>}
              <p className="hint">{words.activity(votes, skips)}</p>
            </div>
            <button
              type="button"
              className="button quiet"
              aria-label={`${words.link}: ${name}`}
              onClick={() => onOpen(number)}
            >
              {words.link}
            </button>
            <button
              type="button"
              className="button small"
              aria-label={`${leftOut ? countAgain : leaveOut}: ${name}`}
              onClick={() => change.mutate({ number, leftOut: !leftOut })}
            >
              {leftOut ? countAgain : leaveOut}
            </button>
          </li>
        ))}
      </ul>
      {more}
      <Failure error={change.error} />
    </>
  );
}

function RatersSection({ route, raters, closed }: { route: string; raters: Rater[]; closed: boolean }): ReactNode {
  const change = useLinkChange(route);
  const [name, setName] = useState("");
  const [opened, setOpened] = useState<number>();
  const rater = raters.find(({ number }) => number === opened);

  function add(event: FormEvent): void {
    event.preventDefault();
    change.mutate(
      { action: "addRater", name },
      {
        onSuccess(links): void {
          setName("");
          setOpened(links.raters.findLast((added) => added.name.startsWith(name.normalize().trim()))?.number);
        },
      },
    );
  }

  return (
    <Section
      title={words.ratersTitle(grouped(raters.length))}
      hint={raters.length > 0 ? words.ratersHint : words.noRaters}
    >
      {raters.length > 0 && <RaterTable route={route} raters={raters} onOpen={setOpened} />}
      {!closed && (
        <form onSubmit={add}>
          <Field label={words.addLabel}>
            {(props) => (
              <div className="field-row">
                <input
                  {...props}
                  required
                  maxLength={LONGEST_RATER_NAME}
                  placeholder={words.name}
                  value={name}
                  onChange={(event) => setName(event.target.value)}
                />
                <button type="submit" className="button" disabled={change.isPending}>
                  {words.add}
                </button>
              </div>
            )}
          </Field>
        </form>
      )}
      <Failure error={change.error} />
      {rater && <RaterLinkDialog route={route} rater={rater} onClose={() => setOpened(undefined)} />}
    </Section>
  );
}

function ViewersSection({ route, viewers }: { route: string; viewers: string[] }): ReactNode {
  const change = useLinkChange(route);
  return (
    <Section title={words.viewersTitle} hint={words.viewersHint}>
      {viewers.map((link, index) => (
        <div key={link} className="viewer-link">
          <CopyLink label={words.viewerLink(index + 1, viewers.length)} url={link} />
          <RevokeButton consequence={words.viewerEnds} onConfirm={() => change.mutate({ action: "revoke", link })} />
        </div>
      ))}
      <div className="actions">
        <button type="button" className="button small" onClick={() => change.mutate({ action: "addViewer" })}>
          {viewers.length > 0 ? words.anotherLink : words.newLink}
        </button>
      </div>
      <Failure error={change.error} />
    </Section>
  );
}

export function RatersTab({ route, details: { closed } }: { route: string; details: DatasetDetails }): ReactNode {
  return (
    <Loaded query={useRead<Links>(`${route}/links`, { refetchInterval: POLL_MS })}>
      {({ invite, raters, viewers }) => (
        <>
          <InviteSection route={route} invite={invite} closed={closed} />
          <RatersSection route={route} raters={raters} closed={closed} />
          <ViewersSection route={route} viewers={viewers} />
        </>
      )}
    </Loaded>
  );
}
