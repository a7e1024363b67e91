import { useEffect, useState } from "preact/hooks";
import type { Output } from "../../../../exercises/format/exercise";
import type { Deed } from "../../../../exercises/showing/observe";
import type { Focus, Proposal } from "../../../../exercises/showing/propose";
import { ask, numbered } from "../../exercises/warm-marker";
import type { Sample } from "./kept-programs";

/** A hand that has been still this long, in ms, has finished what it was doing. */
const STILL_MS = 400;

/** The proposal for these deeds, once it has come, and meanwhile the outputs of the last one. */
export function useProposal(
  { files }: Sample,
  deeds: readonly Deed[],
  focus: Focus,
): { proposal?: Proposal; outputs: readonly Output[] } {
  const key = JSON.stringify([deeds, focus]);
  const [last, setLast] = useState<{ key: string; proposal: Proposal }>();
  useEffect(() => {
    const stop = new AbortController();
    const timer = setTimeout(async () => {
      const answer = await ask(
        (service) => service.proposeFor(numbered(files), deeds, focus),
        stop.signal,
      );
      // If the solution cannot be read, the teacher still gets the actions.
      const proposal = answer.ok ? answer.value : { steps: deeds, outputs: [] };
      if (!stop.signal.aborted) setLast({ key, proposal });
    }, STILL_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [files, key]);
  return {
    proposal: last?.key === key ? last.proposal : undefined,
    outputs: last?.proposal.outputs ?? [],
  };
}
