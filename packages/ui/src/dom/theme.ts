// A look for the pieces of a menu. It sits in a cascade layer, so any rule of the host's wins.

const CSS = `@layer hillock { .hillock-themed {
  --hillock-text: #f4f1ea; --hillock-muted: #a9aecb; --hillock-accent: #ffd21f;
  --hillock-sheet: #191c38; --hillock-control: #2b2f5c; --hillock-field: #12142a;
  --hillock-backdrop: #0a0b1a80;
  color: var(--hillock-text); -webkit-tap-highlight-color: transparent;

  .hillock-widget { display: flex; align-items: center; justify-content: center; outline: none;
    font-size: calc(15px * var(--scale)); line-height: 1.25; text-align: center; }
  .hillock-value:empty { display: none; }
  .hillock-backdrop { background: var(--hillock-backdrop); }
  .hillock-sheet { border-radius: 1em; background: var(--hillock-sheet);
    box-shadow: 0 0 0 1px var(--hillock-control), 0 0.3em 1.5em #0006; }

  .hillock-control {
    gap: 0.6em; padding: 0 0.9em; border-radius: 0.6em; background: var(--hillock-control);
    white-space: nowrap; cursor: pointer;
    &[data-hover] { filter: brightness(1.2); }
    &[data-disabled] { opacity: 0.45; }
    &[data-focus] { box-shadow: 0 0 0 0.14em var(--hillock-focus, var(--hillock-text)); }
    & > span { overflow: hidden; text-overflow: ellipsis; }
    & > .hillock-value { margin-left: auto; color: var(--hillock-accent); }
  }
  .hillock-selected { background: var(--hillock-accent); color: var(--hillock-field); }
  .hillock-key { padding: 0; }
  .hillock-typed { color: var(--hillock-accent); white-space: pre; }

  .hillock-control:is([data-role=choice], [data-role=slider]) {
    justify-content: start;
    & > .hillock-label { max-width: calc(var(--track-start) * 100%); }
    & > .hillock-value { position: absolute; display: flex; align-items: center;
      inset: 0 calc((1 - var(--track-end)) * 100%) 0 calc(var(--track-start) * 100%); }
  }
  .hillock-control[data-role=choice] > .hillock-value {
    justify-content: space-between;
    &::before, &::after { content: "‹"; padding: 0 0.3em; color: var(--hillock-muted);
      font-size: 1.3em; }
    &::after { content: "›"; }
  }
  .hillock-control[data-role=slider] > .hillock-value { justify-content: center;
    padding-bottom: 0.6em; background: no-repeat 0 78% / 100% 0.3em linear-gradient(to right,
      var(--hillock-accent) calc(var(--fraction) * 100%), var(--hillock-field) 0); }

  .hillock-control[data-role=text] > .hillock-label { flex: none; }
  /* Under 16px, an iPhone zooms in on a field. */
  .hillock-input { flex: 1; width: 0; height: 76%; margin-right: -0.5em; padding: 0 0.6em;
    border: 0; border-radius: 0.4em; outline: none; background: var(--hillock-field);
    color: var(--hillock-accent); font: inherit; text-overflow: ellipsis;
    @media (pointer: coarse) { font-size: max(1em, 16px); }
    &:focus { background: var(--hillock-text); color: var(--hillock-field); }
  }
} }`;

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
