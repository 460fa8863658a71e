export { webhooks } from "../checks/server-webhooks";
export { webhookConfigurations } from "../checks/server-webhook-lint";
