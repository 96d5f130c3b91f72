import { t } from "../../platform/i18n.ts";

/** Asks first, since a reload would lose any text that is being typed. */
export async function offerReload(): Promise<void> {
  const agreed = await foundry.applications.api.DialogV2.confirm({
    classes: ["body-stun"],
    window: { title: t("BS.Reload.Title") },
    position: { width: 380 },
    content: `<p>${Handlebars.escapeExpression(t("BS.Error.Behind"))}</p>`,
    yes: { label: t("BS.Reload.Now") },
    no: { label: t("BS.Reload.Later") },
  });
  if (agreed) foundry.utils.debouncedReload();
}
