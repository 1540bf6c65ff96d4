// The colours are DSH's own variables, so the window follows its theme.
export const styles = `
.viva-window {
  width: min(1280px, 100vw - 32px); height: calc(100dvh - 32px); max-width: none; max-height: none; padding: 0;
  border: 1px solid var(--dsw-alias-border-l2); border-radius: 16px; box-shadow: var(--dsw-shadow-lv3);
  background: var(--dsw-alias-bg-layer-2); color: var(--dsw-alias-label-secondary); font-size: 13px; overflow: hidden;
  &[open] { display: flex; flex-direction: column; }
  &::backdrop { background: var(--dsw-alias-bg-mask-1); }
  form { display: flex; align-items: center; justify-content: space-between; padding: 2px 6px 2px 16px; }
  button {
    display: grid; place-items: center; width: 36px; height: 36px; padding: 0; border: 0; border-radius: 50%;
    background: none; color: var(--dsw-alias-label-primary); cursor: pointer;
    &:hover { background: var(--dsw-alias-interactive-bg-hover); }
  }
  @media (width < 600px) { width: 100vw; height: 100dvh; border: 0; border-radius: 0; }
  p { margin: 16px; color: var(--dsw-alias-state-error-primary); }
  iframe { flex: 1; min-height: 0; border: 0; border-top: 1px solid var(--dsw-alias-border-l2); }
}
`
