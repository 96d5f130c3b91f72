export interface TabsConfiguration {
  tabs: { id: string; label?: string; icon?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

export interface Tab {
  id: string;
  group: string;
  active: boolean;
  cssClass: string;
  label?: string;
}

export function describeTabs(
  { tabs, labelPrefix }: TabsConfiguration,
  group: string,
  current: string | null,
): Record<string, Tab> {
  return Object.fromEntries(
    tabs.map((tab) => {
      const active = tab.id === current;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      const label = tab.label ?? (labelPrefix === undefined ? undefined : `${labelPrefix}.${tab.id}`);
      return [tab.id, { ...tab, group, active, cssClass, label }];
    }),
  );
}

export function showTab(root: HTMLElement, tab: string, group: string): void {
  const inGroup = `[data-group="${CSS.escape(group)}"]`;
  if (!root.querySelector(`.tabs ${inGroup}[data-tab="${CSS.escape(tab)}"]`))
    throw new Error(`No link to the tab "${tab}" of the group "${group}" is inside a .tabs element.`);
  for (const element of root.querySelectorAll<HTMLElement>(`.tabs ${inGroup}, .tab${inGroup}`)) {
    const active = element.classList.toggle("active", element.dataset.tab === tab);
    if (element instanceof HTMLButtonElement) element.ariaPressed = String(active);
  }
}
