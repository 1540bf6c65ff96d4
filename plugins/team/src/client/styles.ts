// The colours are DSH's own variables, so the panel follows its theme.
export const styles = `
.viva-team button {
  display: flex; align-items: center; gap: 8px;
  border: 0; border-radius: 12px; background: none; color: inherit; font: inherit; cursor: pointer;
  &:hover { background: var(--dsw-alias-interactive-bg-hover); }
}
.viva-team {
  box-sizing: border-box; width: min(920px, 100vw - 24px); max-width: none; padding: 18px 24px 24px;
  border: 1px solid var(--dsw-alias-border-l2); border-radius: 20px; box-shadow: var(--dsw-shadow-lv3);
  background: var(--dsw-alias-bg-layer-2); color: var(--dsw-alias-label-primary); font-size: 14px; line-height: 22px;
  &::backdrop { background: var(--dsw-alias-bg-mask-1); }
  form { display: flex; align-items: center; justify-content: space-between; }
  form button { justify-content: center; width: 32px; height: 32px; }
  h2 { margin: 0; font-size: 16px; font-weight: 500; }
  h3 { margin: 12px 0 6px; font-weight: 500; }
  h3, small, time { flex: none; font-size: 12px; color: var(--dsw-alias-label-secondary); }
  ul, ol { margin: 0; padding: 0; list-style: none; }
  ul ul { margin-left: 16px; padding-left: 6px; border-left: 1px solid var(--dsw-alias-border-l2); }
  section > :is(ul, ol) { max-height: 64vh; overflow-y: auto; }
  section > ul > li + li { margin-top: 12px; }
  ol li { padding: 8px 0; border-top: 1px solid var(--dsw-alias-border-l1); }
  ol p { margin: 0; white-space: pre-line; overflow-wrap: anywhere; color: var(--dsw-alias-label-secondary); }
  [role='alert'] { color: var(--dsw-alias-state-error-primary); }
  .note { margin: 32px 0; text-align: center; color: var(--dsw-alias-label-secondary); }
  .columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(340px, 100%), 1fr)); gap: 0 32px; }
  .member { width: 100%; padding: 6px 8px; border-radius: 8px; text-align: left; }
  .address { display: flex; align-items: baseline; gap: 8px; }
  .title { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  @media (width < 480px) { .role { display: none; } }
  .unread { color: var(--dsw-alias-state-business-primary); }
  time, .activity { margin-left: auto; }
  .activity::before {
    content: ''; display: inline-block; width: 7px; height: 7px; margin-right: 6px; border-radius: 50%;
    background: var(--dot, var(--dsw-alias-label-caption));
  }
  [data-activity='running'] { --dot: var(--dsw-alias-state-business-primary); }
  [data-activity='waiting'], [data-activity='asking'] { --dot: var(--dsw-alias-state-warn-primary); }
  [data-activity='finished'] { --dot: var(--dsw-alias-state-success-primary); }
  [data-activity='failed'] { --dot: var(--dsw-alias-state-error-primary); }
}
`
