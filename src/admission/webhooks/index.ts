export { webhooks } from "./calls";
export { webhookConfigurations } from "./lint";
