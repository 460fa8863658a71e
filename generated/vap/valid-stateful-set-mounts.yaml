# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-stateful-set-mounts
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: A StatefulSet's containers mount only its volumes and its volumeClaimTemplates.
    source: policies-src/validation/valid-stateful-set-mounts/policy.ts
spec:
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
      - apiGroups:
          - apps
        apiVersions:
          - "*"
        operations:
          - CREATE
          - UPDATE
        resources:
          - statefulsets
  variables:
    - name: initContainers
      expression: >-
        object.?spec.?template.?spec.?initContainers.orValue(null) != null ? object.spec.template.spec.initContainers :
        []
    - name: containers
      expression: >-
        object.?spec.?template.?spec.?containers.orValue(null) != null ? object.spec.template.spec.containers : []
    - name: scheduledContainers
      expression: variables.initContainers + variables.containers
    - name: items
      expression: >-
        [object.?spec.?template.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(volume,
        volume.?name.orValue(null) != null ? volume.name : '')
    - name: claimNames
      expression: >-
        [object.?spec.?volumeClaimTemplates.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(Template,
        Template.?metadata.?name.orValue(null) != null ? Template.metadata.name : '')
    - name: names
      expression: variables.items + variables.claimNames
    - name: value
      expression: variables.names.size()
    - name: holds
      expression: 0 < variables.value
    - name: value2
      expression: variables.names.join(', ')
    - name: value3
      expression: "', or use one of ' + variables.value2"
    - name: value4
      expression: "variables.holds ? variables.value3 : ''"
    - name: value5
      expression: "'is not a volume of the Pod; add it to volumes' + variables.value4"
    - name: denialsAtLine22
      expression: >-
        object.?spec.?template.?spec.orValue(null) != null ? variables.scheduledContainers.map(container,
        [container.?volumeMounts.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, Mount,
        (Mount.?name.orValue(null) != null ? Mount.name : '') != '' ? [[Mount.?name.orValue(null) != null ? Mount.name :
        ''].map(name, name in variables.names ? dyn(null) : variables.value5)[0]].map(error, error != null ? '\n' +
        ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": volumeMounts[' +
        string(int(i)) + ']' + '.name "' + (Mount.?name.orValue(null) != null ? Mount.name : '') + '" ' + error) :
        '')[0] : '').join()).join() : ''
    - name: claims
      expression: >-
        [object.?spec.?template.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(volume,
        volume.?persistentVolumeClaim.orValue(null) != null || volume.?ephemeral.orValue(null) != null, volume != null ?
        volume : {})
    - name: denialsAtLine222
      expression: >-
        object.?spec.?template.?spec.orValue(null) != null ? variables.scheduledContainers.map(container,
        [container.?volumeDevices.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, Device,
        (Device.?name.orValue(null) != null ? Device.name : '') != '' ? [(Device.?name.orValue(null) != null ?
        Device.name : '') in variables.claimNames || variables.claims.exists(claim, (claim.?name.orValue(null) != null ?
        claim.name : '') == (Device.?name.orValue(null) != null ? Device.name : '')) ? null :
        [[Device.?name.orValue(null) != null ? Device.name : ''].map(name, name in variables.names ? dyn(null) :
        variables.value5)[0]].map(given, given != null ? given : 'cannot be a block device; use a persistentVolumeClaim
        or an ephemeral volume')[0]].map(error, error != null ? '\n' + ('container "' + (container.?name.orValue(null)
        != null ? container.name : '') + '": volumeDevices[' + string(int(i)) + ']' + '.name "' +
        (Device.?name.orValue(null) != null ? Device.name : '') + '" ' + error) : '')[0] : '').join()).join() : ''
    - name: onlyRemovesFinalizers
      expression: >-
        request.operation == 'UPDATE' && (oldObject.?metadata.?finalizers.orValue(null) != null ?
        oldObject.metadata.finalizers : []).exists(old, !(old in (object.?metadata.?finalizers.orValue(null) != null ?
        object.metadata.finalizers : []))) && (object.?metadata.?finalizers.orValue(null) != null ?
        object.metadata.finalizers : []).all(kept, kept in (oldObject.?metadata.?finalizers.orValue(null) != null ?
        oldObject.metadata.finalizers : [])) && [dyn(object.transformMap(key, value, !(key == 'metadata'), value)),
        dyn(object.metadata.transformMap(key, value, !(key in ['finalizers', 'generation', 'managedFields',
        'resourceVersion']), value))] == [dyn(oldObject.transformMap(key, value, !(key == 'metadata'), value)),
        dyn(oldObject.metadata.transformMap(key, value, !(key in ['finalizers', 'generation', 'managedFields',
        'resourceVersion']), value))]
    - name: findings
      expression: >-
        !variables.onlyRemovesFinalizers ? variables.denialsAtLine22 + variables.denialsAtLine222 : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-stateful-set-mounts
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-stateful-set-mounts
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-stateful-set-mounts
  validationActions:
    - Deny
    - Audit
