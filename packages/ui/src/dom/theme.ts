// A look for the pieces of a menu. It sits in a cascade layer, so any rule of the host's wins.

const CSS = `@layer hillock {
.hillock-themed { --text: #f4f1ea; --muted: #a9aecb; --accent: #ffd21f; --field: #12142a;
  --sheet: #191c38; --control: #2b2f5c; --backdrop: #0a0b1a80;
  color: var(--text); -webkit-tap-highlight-color: transparent;

.hillock-widget { display: flex; align-items: center; justify-content: center;
  outline: none; font-size: calc(15px * var(--scale)); line-height: 1.25; text-align: center; }
.hillock-value:empty { display: none; }
.hillock-backdrop { background: var(--backdrop); }
.hillock-sheet { border-radius: 1em; background: var(--sheet);
  box-shadow: 0 0 0 1px var(--control), 0 0.3em 1.5em #0006; }
.hillock-control { gap: 0.6em; padding: 0 0.9em; border-radius: 0.6em;
  background: var(--control); white-space: nowrap; cursor: pointer; }
.hillock-key { padding: 0; }
.hillock-typed { color: var(--accent); white-space: pre; }
.hillock-selected { background: var(--accent); color: var(--field); }
.hillock-control[data-hover] { filter: brightness(1.2); }
.hillock-control[data-disabled] { opacity: 0.45; }
.hillock-control[data-focus] { box-shadow: 0 0 0 0.14em var(--focus, var(--text)); }
.hillock-control > span { overflow: hidden; text-overflow: ellipsis; }
.hillock-control > .hillock-value { margin-left: auto; color: var(--accent); }

.hillock-control:is([data-role=choice], [data-role=slider]) { justify-content: start; }
.hillock-control:is([data-role=choice], [data-role=slider]) > .hillock-label {
  max-width: calc(var(--track-start) * 100%); }
.hillock-control:is([data-role=choice], [data-role=slider]) > .hillock-value {
  position: absolute; inset: 0 calc((1 - var(--track-end)) * 100%) 0 calc(var(--track-start) * 100%);
  display: flex; align-items: center; justify-content: space-between; margin: 0; }
.hillock-control[data-role=choice] > .hillock-value::before,
.hillock-control[data-role=choice] > .hillock-value::after {
  content: "‹"; padding: 0 0.4em; color: var(--muted); font-size: 1.3em; }
.hillock-control[data-role=choice] > .hillock-value::after { content: "›"; }
.hillock-control[data-role=slider] > .hillock-value { justify-content: center;
  padding-bottom: 0.6em; background: no-repeat 0 78% / 100% 0.3em
  linear-gradient(to right, var(--accent) calc(var(--fraction) * 100%), var(--field) 0); }

.hillock-control[data-role=text] > .hillock-label { flex: none; }
.hillock-input { flex: 1; width: 0; height: 76%; margin-right: -0.5em; padding: 0 0.6em;
  border: 0; border-radius: 0.4em; outline: none; background: var(--field); color: var(--accent);
  font: inherit; font-size: max(1em, 16px); text-overflow: ellipsis; }
.hillock-input:focus { background: var(--text); color: var(--field); }
}}`;

/** Gives the widgets in `root` the default look, until `signal` aborts. */
export function adoptTheme(root: HTMLElement, signal: AbortSignal): void {
  const node = root.getRootNode();
  const scope = 'adoptedStyleSheets' in node ? (node as ShadowRoot) : root.ownerDocument;
  // Unlike a <style> element, a constructed sheet needs no exception in a content security policy.
  const sheet = new (root.ownerDocument.defaultView ?? window).CSSStyleSheet();
  sheet.replaceSync(CSS);
  scope.adoptedStyleSheets = [...scope.adoptedStyleSheets, sheet];
  root.classList.add('hillock-themed');
  signal.addEventListener('abort', () => {
    scope.adoptedStyleSheets = scope.adoptedStyleSheets.filter((other) => other !== sheet);
  });
}
