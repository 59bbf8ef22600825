// Small helpers for the page. Text always goes in as text, never as markup.

/** The element of index.html with this id. */
export function byId<T extends Element = HTMLElement>(id: string): T {
  const element = document.querySelector<T>(`#${id}`);
  if (!element) throw new Error(`The page has no element "${id}".`);
  return element;
}

export function html(tag: string, ...children: (string | Node)[]): HTMLElement {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

export function svg(
  tag: string,
  attributes: Record<string, string | number>,
  text: string = "",
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.textContent = text;
  return element;
}

export function path(className: string, d: string): SVGElement {
  return svg("path", { class: className, d });
}

/** Shows a message in the element with this id. A screen reader hears it only if it is new. */
export function say(id: string, text: string, tone: string = ""): void {
  const element = byId(id);
  if (element.textContent !== text) element.textContent = text;
  element.dataset.tone = tone;
}

export function onClick(id: string, listener: () => void): void {
  byId(id).addEventListener("click", listener);
}

/** Greys a button out. Unlike `disabled`, it keeps the focus, so a second Enter does nothing. */
export function setAvailable(id: string, isAvailable: boolean): void {
  byId(id).ariaDisabled = String(!isAvailable);
}

/** Chooses the radio button with this value in a group. */
export function choose(id: string, value: string): void {
  for (const radio of byId(id).querySelectorAll("input")) radio.checked = radio.value === value;
}

/** Calls `listener` with the value of each radio button that is chosen in a group. */
export function onChoice<Value extends string>(id: string, listener: (value: Value) => void): void {
  byId(id).addEventListener("change", ({ target }) =>
    listener((target as HTMLInputElement).value as Value),
  );
}

export function download(fileName: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
