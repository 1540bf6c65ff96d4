// An entry at the foot of DSH's sidebar. The colours are DSH's own variables, so it follows the theme.
const styles = `
.viva-entry {
  display: flex; flex: none; align-items: center; gap: 8px; height: 42px; margin: 0 -2px; padding: 0 8px;
  border: 0; border-radius: 12px; background: none; color: var(--dsw-alias-label-primary);
  font: inherit; font-size: 14px; white-space: nowrap; cursor: pointer;
  &:hover { background: var(--dsw-alias-interactive-bg-hover); }
  &[data-wide='false'] { justify-content: center; width: 36px; height: 36px; margin: 0; padding: 0; border-radius: 50%; }
}
/* DSH puts the entries in a row, and two do not fit its rail. */
div:has(> [data-slot='sidebar.footer.action'] > .viva-entry) { flex-direction: column; }
`

/** `path` is drawn in a square of 16 units. */
export function Icon({ path }: { path: string }) {
  return (
    <svg viewBox="0 0 16 16" width="16" height="16" fill="none" stroke="currentColor" strokeWidth="1.3" aria-hidden>
      <path d={path} strokeLinecap="round" strokeLinejoin="round" />
    </svg>
  )
}

interface SidebarButtonProps {
  label: string
  icon: string
  wide: boolean
  onClick: () => void
}

export function SidebarButton({ label, icon, wide, onClick }: SidebarButtonProps) {
  return (
    <>
      <style>{styles}</style>
      <button
        type="button"
        className="viva-entry"
        data-wide={wide}
        aria-label={label}
        title={wide ? undefined : label}
        onClick={onClick}
      >
        <Icon path={icon} />
        {wide && label}
      </button>
    </>
  )
}
