type Child = Node | string | false | null | undefined;

/** An element, from `"tag.class"`. Strings become text nodes, so no user's text is ever read as HTML. */
export function element(selector: string, ...children: Child[]): HTMLElement {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const child of children) if (child) node.append(child);
  return node;
}

export function section(title: string, note: string, ...children: Child[]): HTMLElement {
  return element("section", element("h2", title), note && element("p.note", note), ...children);
}

/** The colours of a chart's lines and of a choice's values, which suit light and dark pages. */
export const COLOURS: readonly string[] = [
  "#2f7de1",
  "#e8862a",
  "#2aa56b",
  "#c456c9",
  "#d9b520",
  "#22b2c4",
  "#e0505a",
  "#8a8f98",
];
