import type { Row } from "../../../../../classroom/book/marks";
import type { MarkedClass } from "../../../../../classroom/marking/marked";
import type { Language } from "../../../../../common/language";
import type { OpenClass } from "../kept/books";

/** What each part of a class's page is given. */
export interface ClassProps {
  readonly open: OpenClass;
  readonly rows: readonly Row[];
  /** The rows that are marked. */
  readonly marked: MarkedClass;
  /** Whether all are marked and compared. An export would otherwise leave some out. */
  readonly isDone: boolean;
  readonly lang: Language;
}
