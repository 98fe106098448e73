/** Makes an element. Strings among `children` are only ever text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = '',
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function key(name: string): HTMLElement {
  return element('kbd', '', name);
}

/** Sets text only when it differs, so that an unchanged frame costs no layout. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function saveFile(name: string, bytes: Uint8Array<ArrayBuffer>, type = ''): void {
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(element('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Asks for files. `open` is not called if the person cancels. */
export function pickFiles(
  more: { accept: string; multiple?: boolean },
  open: (files: File[]) => void,
): void {
  const input = Object.assign(element('input'), { type: 'file' }, more);
  input.addEventListener('change', () => open([...(input.files ?? [])]));
  input.click();
}

/** Copies the page's address, and resolves to whether that worked. Plain HTTP has no `clipboard`. */
export async function copyAddress(): Promise<boolean> {
  const copying = navigator.clipboard?.writeText(location.href).then(() => true);
  return copying?.catch(() => false) ?? false;
}
