// One import for each kind: a group's index would make the type checker load its lists and options too.
import type { IObjectMeta } from "@kubernetes-models/apimachinery/apis/meta/v1/ObjectMeta";
import type { IMutatingWebhookConfiguration } from "kubernetes-models/admissionregistration.k8s.io/v1/MutatingWebhookConfiguration";
import type { IValidatingAdmissionPolicy } from "kubernetes-models/admissionregistration.k8s.io/v1/ValidatingAdmissionPolicy";
import type { IValidatingAdmissionPolicyBinding } from "kubernetes-models/admissionregistration.k8s.io/v1/ValidatingAdmissionPolicyBinding";
import type { IValidatingWebhookConfiguration } from "kubernetes-models/admissionregistration.k8s.io/v1/ValidatingWebhookConfiguration";
import type { ICustomResourceDefinition } from "kubernetes-models/apiextensions.k8s.io/v1/CustomResourceDefinition";
import type { IAPIService } from "kubernetes-models/apiregistration.k8s.io/v1/APIService";
import type { IControllerRevision } from "kubernetes-models/apps/v1/ControllerRevision";
import type { IDaemonSet } from "kubernetes-models/apps/v1/DaemonSet";
import type { IDeployment } from "kubernetes-models/apps/v1/Deployment";
import type { IReplicaSet } from "kubernetes-models/apps/v1/ReplicaSet";
import type { IStatefulSet } from "kubernetes-models/apps/v1/StatefulSet";
import type { ISelfSubjectReview } from "kubernetes-models/authentication.k8s.io/v1/SelfSubjectReview";
import type { ITokenReview } from "kubernetes-models/authentication.k8s.io/v1/TokenReview";
import type { ILocalSubjectAccessReview } from "kubernetes-models/authorization.k8s.io/v1/LocalSubjectAccessReview";
import type { ISelfSubjectAccessReview } from "kubernetes-models/authorization.k8s.io/v1/SelfSubjectAccessReview";
import type { ISelfSubjectRulesReview } from "kubernetes-models/authorization.k8s.io/v1/SelfSubjectRulesReview";
import type { ISubjectAccessReview } from "kubernetes-models/authorization.k8s.io/v1/SubjectAccessReview";
import type { IHorizontalPodAutoscaler } from "kubernetes-models/autoscaling/v2/HorizontalPodAutoscaler";
import type { ICronJob } from "kubernetes-models/batch/v1/CronJob";
import type { IJob } from "kubernetes-models/batch/v1/Job";
import type { ICertificateSigningRequest } from "kubernetes-models/certificates.k8s.io/v1/CertificateSigningRequest";
import type { ILease } from "kubernetes-models/coordination.k8s.io/v1/Lease";
import type { IEndpointSlice } from "kubernetes-models/discovery.k8s.io/v1/EndpointSlice";
import type { IEvent as IEventsEvent } from "kubernetes-models/events.k8s.io/v1/Event";
import type { IFlowSchema } from "kubernetes-models/flowcontrol.apiserver.k8s.io/v1/FlowSchema";
import type { IPriorityLevelConfiguration } from "kubernetes-models/flowcontrol.apiserver.k8s.io/v1/PriorityLevelConfiguration";
import type { IIPAddress } from "kubernetes-models/networking.k8s.io/v1/IPAddress";
import type { IIngress } from "kubernetes-models/networking.k8s.io/v1/Ingress";
import type { IIngressClass } from "kubernetes-models/networking.k8s.io/v1/IngressClass";
import type { INetworkPolicy } from "kubernetes-models/networking.k8s.io/v1/NetworkPolicy";
import type { IServiceCIDR } from "kubernetes-models/networking.k8s.io/v1/ServiceCIDR";
import type { IRuntimeClass } from "kubernetes-models/node.k8s.io/v1/RuntimeClass";
import type { IPodDisruptionBudget } from "kubernetes-models/policy/v1/PodDisruptionBudget";
import type { IClusterRole } from "kubernetes-models/rbac.authorization.k8s.io/v1/ClusterRole";
import type { IClusterRoleBinding } from "kubernetes-models/rbac.authorization.k8s.io/v1/ClusterRoleBinding";
import type { IRole } from "kubernetes-models/rbac.authorization.k8s.io/v1/Role";
import type { IRoleBinding } from "kubernetes-models/rbac.authorization.k8s.io/v1/RoleBinding";
import type { IPriorityClass } from "kubernetes-models/scheduling.k8s.io/v1/PriorityClass";
import type { ICSIDriver } from "kubernetes-models/storage.k8s.io/v1/CSIDriver";
import type { ICSINode } from "kubernetes-models/storage.k8s.io/v1/CSINode";
import type { ICSIStorageCapacity } from "kubernetes-models/storage.k8s.io/v1/CSIStorageCapacity";
import type { IStorageClass } from "kubernetes-models/storage.k8s.io/v1/StorageClass";
import type { IVolumeAttachment } from "kubernetes-models/storage.k8s.io/v1/VolumeAttachment";
import type { IBinding } from "kubernetes-models/v1/Binding";
import type { IComponentStatus } from "kubernetes-models/v1/ComponentStatus";
import type { IConfigMap } from "kubernetes-models/v1/ConfigMap";
import type { IContainer } from "kubernetes-models/v1/Container";
import type { IEndpoints } from "kubernetes-models/v1/Endpoints";
import type { IEvent } from "kubernetes-models/v1/Event";
import type { ILimitRange } from "kubernetes-models/v1/LimitRange";
import type { INamespace } from "kubernetes-models/v1/Namespace";
import type { INode } from "kubernetes-models/v1/Node";
import type { IPersistentVolume } from "kubernetes-models/v1/PersistentVolume";
import type { IPersistentVolumeClaim } from "kubernetes-models/v1/PersistentVolumeClaim";
import type { IPodSpec } from "kubernetes-models/v1/PodSpec";
import type { IPodStatus } from "kubernetes-models/v1/PodStatus";
import type { IPodTemplate } from "kubernetes-models/v1/PodTemplate";
import type { IReplicationController } from "kubernetes-models/v1/ReplicationController";
import type { IResourceQuota } from "kubernetes-models/v1/ResourceQuota";
import type { ISecret } from "kubernetes-models/v1/Secret";
import type { IService } from "kubernetes-models/v1/Service";
import type { IServiceAccount } from "kubernetes-models/v1/ServiceAccount";
import type { Integer } from "./policy";

export type ObjectMeta = IObjectMeta;
export type Container = IContainer;
export type PodSpec = IPodSpec;
export type Quantity = string | number;

export interface KubernetesObject {
  apiVersion: string;
  kind: string;
  metadata: ObjectMeta;
}

/** A Pod, or a workload's pod template with the workload's name and namespace filled in. */
export interface Pod {
  metadata: ObjectMeta;
  spec: PodSpec;
  /** A template has none. */
  status?: IPodStatus;
}

type WithMeta<T> = T & { metadata: ObjectMeta };

/** Object types by "group/Kind", or "Kind" for the core group. */
export interface BuiltInKinds {
  Pod: Pod;
  Binding: WithMeta<IBinding>;
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- the API server still serves it
  ComponentStatus: WithMeta<IComponentStatus>;
  ConfigMap: WithMeta<IConfigMap>;
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- the API server still serves it
  Endpoints: WithMeta<IEndpoints>;
  Event: WithMeta<IEvent>;
  LimitRange: WithMeta<ILimitRange>;
  Namespace: WithMeta<INamespace>;
  Node: WithMeta<INode>;
  PersistentVolume: WithMeta<IPersistentVolume>;
  PersistentVolumeClaim: WithMeta<IPersistentVolumeClaim>;
  PodTemplate: WithMeta<IPodTemplate>;
  ReplicationController: WithMeta<IReplicationController>;
  ResourceQuota: WithMeta<IResourceQuota>;
  Secret: WithMeta<ISecret>;
  Service: WithMeta<IService>;
  ServiceAccount: WithMeta<IServiceAccount>;
  "admissionregistration.k8s.io/MutatingWebhookConfiguration": WithMeta<IMutatingWebhookConfiguration>;
  "admissionregistration.k8s.io/ValidatingAdmissionPolicy": WithMeta<IValidatingAdmissionPolicy>;
  "admissionregistration.k8s.io/ValidatingAdmissionPolicyBinding": WithMeta<IValidatingAdmissionPolicyBinding>;
  "admissionregistration.k8s.io/ValidatingWebhookConfiguration": WithMeta<IValidatingWebhookConfiguration>;
  "apiextensions.k8s.io/CustomResourceDefinition": WithMeta<ICustomResourceDefinition>;
  "apiregistration.k8s.io/APIService": WithMeta<IAPIService>;
  "apps/ControllerRevision": WithMeta<IControllerRevision>;
  "apps/DaemonSet": WithMeta<IDaemonSet>;
  "apps/Deployment": WithMeta<IDeployment>;
  "apps/ReplicaSet": WithMeta<IReplicaSet>;
  "apps/StatefulSet": WithMeta<IStatefulSet>;
  "authentication.k8s.io/SelfSubjectReview": WithMeta<ISelfSubjectReview>;
  "authentication.k8s.io/TokenReview": WithMeta<ITokenReview>;
  "authorization.k8s.io/LocalSubjectAccessReview": WithMeta<ILocalSubjectAccessReview>;
  "authorization.k8s.io/SelfSubjectAccessReview": WithMeta<ISelfSubjectAccessReview>;
  "authorization.k8s.io/SelfSubjectRulesReview": WithMeta<ISelfSubjectRulesReview>;
  "authorization.k8s.io/SubjectAccessReview": WithMeta<ISubjectAccessReview>;
  "autoscaling/HorizontalPodAutoscaler": WithMeta<IHorizontalPodAutoscaler>;
  "batch/CronJob": WithMeta<ICronJob>;
  "batch/Job": WithMeta<IJob>;
  "certificates.k8s.io/CertificateSigningRequest": WithMeta<ICertificateSigningRequest>;
  "coordination.k8s.io/Lease": WithMeta<ILease>;
  "discovery.k8s.io/EndpointSlice": WithMeta<IEndpointSlice>;
  "events.k8s.io/Event": WithMeta<IEventsEvent>;
  "flowcontrol.apiserver.k8s.io/FlowSchema": WithMeta<IFlowSchema>;
  "flowcontrol.apiserver.k8s.io/PriorityLevelConfiguration": WithMeta<IPriorityLevelConfiguration>;
  "networking.k8s.io/IPAddress": WithMeta<IIPAddress>;
  "networking.k8s.io/Ingress": WithMeta<IIngress>;
  "networking.k8s.io/IngressClass": WithMeta<IIngressClass>;
  "networking.k8s.io/NetworkPolicy": WithMeta<INetworkPolicy>;
  "networking.k8s.io/ServiceCIDR": WithMeta<IServiceCIDR>;
  "node.k8s.io/RuntimeClass": WithMeta<IRuntimeClass>;
  "policy/PodDisruptionBudget": WithMeta<IPodDisruptionBudget>;
  "rbac.authorization.k8s.io/ClusterRole": WithMeta<IClusterRole>;
  "rbac.authorization.k8s.io/ClusterRoleBinding": WithMeta<IClusterRoleBinding>;
  "rbac.authorization.k8s.io/Role": WithMeta<IRole>;
  "rbac.authorization.k8s.io/RoleBinding": WithMeta<IRoleBinding>;
  "scheduling.k8s.io/PriorityClass": WithMeta<IPriorityClass>;
  "storage.k8s.io/CSIDriver": WithMeta<ICSIDriver>;
  "storage.k8s.io/CSINode": WithMeta<ICSINode>;
  "storage.k8s.io/CSIStorageCapacity": WithMeta<ICSIStorageCapacity>;
  "storage.k8s.io/StorageClass": WithMeta<IStorageClass>;
  "storage.k8s.io/VolumeAttachment": WithMeta<IVolumeAttachment>;
}

/** Every kind that a policy can match or look up. A custom resource joins by declaration merging. */
export interface Kinds extends BuiltInKinds {
  "*": KubernetesObject;
  /** The object in a request for a workload's `scale` subresource. The API server leaves out a `replicas` of zero. */
  "autoscaling/Scale": KubernetesObject & { spec?: { replicas?: Integer } };
}

/**
 * The scope and version of each custom kind, by its key in `Kinds`. `gatewright types` adds each member, as
 * `{ scope: "Namespaced" | "Cluster"; version: "v1" }`.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it grows by declaration merging
export interface CustomResources {}
