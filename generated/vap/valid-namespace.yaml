# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-namespace
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: >-
      A Namespace's Pod Security labels name a level or a version, and its finalizers are qualified.
    source: policies-src/validation/valid-namespace/policy.ts
spec:
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
      - apiGroups:
          - ""
        apiVersions:
          - "*"
        operations:
          - CREATE
          - UPDATE
        resources:
          - namespaces
  variables:
    - name: MODES
      expression: "['enforce', 'warn', 'audit']"
    - name: LEVELS
      expression: "['privileged', 'baseline', 'restricted']"
    - name: denialsAtLine33
      expression: >-
        [object.?metadata.?labels.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0].map(key, object.?metadata.?labels.orValue(dyn(null))[?key].orValue(dyn(null)) != (oldObject == null ||
        oldObject.?metadata.?labels.orValue(null) == null ? null :
        oldObject.?metadata.?labels.orValue(dyn(null))[?key].orValue(dyn(null))) ? (variables.MODES.exists(mode, key ==
        'pod-security.kubernetes.io/' + mode) ? (!(object.?metadata.?labels.orValue(dyn(null))[?key].orValue(dyn(null))
        in variables.LEVELS) ? '\n' + ('label ' + key + ' is "' +
        object.?metadata.?labels.orValue(dyn(null))[?key].orValue(dyn(null)) + '", which is no level; use privileged,
        baseline or restricted') : '') : '') : '').join()
    - name: denialsAtLine36
      expression: >-
        [object.?metadata.?labels.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0].map(key, object.?metadata.?labels.orValue(dyn(null))[?key].orValue(dyn(null)) != (oldObject == null ||
        oldObject.?metadata.?labels.orValue(null) == null ? null :
        oldObject.?metadata.?labels.orValue(dyn(null))[?key].orValue(dyn(null))) ? (variables.MODES.exists(mode, key ==
        'pod-security.kubernetes.io/' + mode + '-version') ?
        (!object.?metadata.?labels.orValue(dyn(null))[?key].orValue(dyn(null)).matches(r'^(?:latest|v1\.(?:0|[1-9]\d{0,18}))$')
        ? '\n' + ('label ' + key + ' is "' + object.?metadata.?labels.orValue(dyn(null))[?key].orValue(dyn(null)) + '",
        which is no version; use latest, or one such as v1.34') : '') : '') : '').join()
    - name: STANDARD_FINALIZERS
      expression: "['kubernetes', 'orphan', 'foregroundDeletion']"
    - name: denialsAtLine48
      expression: >-
        request.operation != 'UPDATE' ? [object.?spec.?finalizers.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(finalizer, [(finalizer != null ? finalizer : '').contains('/') || (finalizer != null ? finalizer :
        '') in variables.STANDARD_FINALIZERS ? [finalizer != null ? finalizer : ''].map(text,
        text.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !text.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as "example.com/"')[0] :
        'is no standard finalizer; give it a prefix such as "example.com/"'].map(error, error != null ? '\n' + ('"' +
        (finalizer != null ? finalizer : '') + '" in spec.finalizers ' + error) : '')[0]).join() : ''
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
        !variables.onlyRemovesFinalizers ? variables.denialsAtLine33 + variables.denialsAtLine36 +
        variables.denialsAtLine48 : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-namespace
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-namespace
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-namespace
  validationActions:
    - Deny
    - Audit
