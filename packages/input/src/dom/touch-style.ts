// The default look. It sits in a cascade layer, so any rule of the host's wins over it.

const CSS = `@layer hillock {
.hillock-touch { position: absolute; inset: 0; overflow: hidden; pointer-events: none;
  color: #fff; font: 600 14px system-ui, sans-serif; -webkit-user-select: none; user-select: none;
  -webkit-touch-callout: none; -webkit-tap-highlight-color: transparent; }
.hillock-touch-zone { position: absolute; inset: 0; pointer-events: auto; touch-action: none; }
.hillock-touch-zone[data-side=left] { right: 50%; }
.hillock-touch-zone[data-side=right] { left: 50%; }
.hillock-touch-stick, .hillock-touch-knob, .hillock-touch-button { box-sizing: border-box;
  border: 2px solid #fff9; border-radius: 50%; background: #0005; }
.hillock-touch-stick { position: absolute; width: 112px; height: 112px; pointer-events: none;
  left: calc(24px + env(safe-area-inset-left)); bottom: calc(24px + env(safe-area-inset-bottom)); }
.hillock-touch-zone[data-side=right] .hillock-touch-stick { left: 24px; }
.hillock-touch-knob { position: absolute; inset: 28%; background: #fff7; }
.hillock-touch-buttons { position: absolute; display: flex; flex-flow: row-reverse wrap-reverse;
  gap: 12px; max-width: 45%; right: calc(20px + env(safe-area-inset-right));
  bottom: calc(24px + env(safe-area-inset-bottom)); }
.hillock-touch-button { display: grid; place-items: center; width: 68px; height: 68px;
  text-align: center; pointer-events: auto; touch-action: none; }
.hillock-touch-button[data-active] { background: #fff7; }
}`;

/** Adds the default look to the page or shadow root of `element`, until `signal` aborts. */
export function adoptTouchStyle(element: HTMLElement, signal: AbortSignal): void {
  const node = element.getRootNode();
  const root = 'adoptedStyleSheets' in node ? (node as ShadowRoot) : element.ownerDocument;
  // Unlike a <style> element, a constructed sheet needs no exception in a content security policy.
  const sheet = new (element.ownerDocument.defaultView ?? window).CSSStyleSheet();
  sheet.replaceSync(CSS);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  signal.addEventListener('abort', () => {
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
  });
}
