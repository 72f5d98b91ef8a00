/** Something to repair before a document is sent. */
export interface Finding {
  kind:
    | "placeholder"
    | "empty_section"
    | "empty_item"
    | "heading_order"
    | "overflow"
    | "formula_error"
    | "broken_reference"
    | "open_review";
  /** The heading, slide or sheet under which it stands. */
  where: string;
  message: string;
}
