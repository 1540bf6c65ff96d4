// The colours are DSH's own variables, so the entry and the window follow its theme.
export const styles = `
.viva-entry, .viva-window button {
  display: flex; align-items: center; gap: 8px; border: 0; border-radius: 12px; cursor: pointer;
  background: none; color: var(--dsw-alias-label-primary); font: inherit; font-size: 14px; white-space: nowrap;
  &:hover { background: var(--dsw-alias-interactive-bg-hover); }
}
.viva-entry { flex: 1; height: 42px; margin: 0 -2px; padding: 0 8px; }
.viva-entry[data-wide='false'], .viva-window button {
  flex: none; justify-content: center; width: 36px; height: 36px; margin: 0; padding: 0; border-radius: 50%;
}
.viva-window {
  width: min(1280px, 100vw - 32px); height: calc(100dvh - 32px); max-width: none; max-height: none; padding: 0;
  border: 1px solid var(--dsw-alias-border-l2); border-radius: 16px; box-shadow: var(--dsw-shadow-lv3);
  background: var(--dsw-alias-bg-layer-2); color: var(--dsw-alias-label-secondary); font-size: 13px; overflow: hidden;
  &[open] { display: flex; flex-direction: column; }
  &::backdrop { background: var(--dsw-alias-bg-mask-1); }
  form { display: flex; align-items: center; justify-content: space-between; padding: 2px 6px 2px 16px; }
  p { margin: 16px; color: var(--dsw-alias-state-error-primary); }
  iframe { flex: 1; min-height: 0; border: 0; border-top: 1px solid var(--dsw-alias-border-l2); }
}
`
