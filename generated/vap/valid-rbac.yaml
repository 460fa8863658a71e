# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-rbac
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: A role's rules are complete, and a binding has valid subjects and a role that it can bind.
    source: policies-src/validation/valid-rbac/policy.ts
spec:
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
      - apiGroups:
          - rbac.authorization.k8s.io
        apiVersions:
          - "*"
        operations:
          - CREATE
          - UPDATE
        resources:
          - roles
          - clusterroles
          - rolebindings
          - clusterrolebindings
  variables:
    - name: kind
      expression: >-
        request.kind.group == '' ? request.kind.kind : request.kind.group + '/' + request.kind.kind
    - name: denialsAtLine24
      expression: >-
        [object.?rules.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, rule,
        (rule.?nonResourceURLs.orValue(null) != null ? rule.nonResourceURLs : []).size() == 0 ?
        ((rule.?apiGroups.orValue(null) != null ? rule.apiGroups : []).size() == 0 ? '\n' + ('rules[' + string(int(i)) +
        ']' + ' has no apiGroups; list some, with "" for the core group') : '') : '').join()
    - name: denialsAtLine25
      expression: >-
        [object.?rules.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, rule,
        (rule.?nonResourceURLs.orValue(null) != null ? rule.nonResourceURLs : []).size() == 0 ?
        ((rule.?resources.orValue(null) != null ? rule.resources : []).size() == 0 ? '\n' + ('rules[' + string(int(i)) +
        ']' + ' has no resources; list some, such as pods') : '') : '').join()
    - name: denialsAtLine27
      expression: >-
        [object.?rules.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, rule,
        (rule.?nonResourceURLs.orValue(null) != null ? rule.nonResourceURLs : []).size() != 0 ? '\n' + ('rules[' +
        string(int(i)) + ']' + ' has nonResourceURLs, which belong to no namespace; move it to a ClusterRole') :
        '').join()
    - name: denialsAtLine33
      expression: >-
        [object.?rules.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, rule,
        (rule.?nonResourceURLs.orValue(null) != null ? rule.nonResourceURLs : []).size() != 0 ? (0 <
        (rule.?apiGroups.orValue(null) != null ? rule.apiGroups : []).size() + (rule.?resources.orValue(null) != null ?
        rule.resources : []).size() + (rule.?resourceNames.orValue(null) != null ? rule.resourceNames : []).size() ?
        '\n' + ('rules[' + string(int(i)) + ']' + ' is for both resources and nonResourceURLs; split it into two rules')
        : '') : '').join()
    - name: value
      expression: >-
        (object.?aggregationRule.?clusterRoleSelectors.orValue(null) != null ?
        object.aggregationRule.clusterRoleSelectors : []).size()
    - name: holds
      expression: variables.value == 0
    - name: denialsAtLine14
      expression: >-
        object.?aggregationRule.orValue(null) != null ? (variables.holds ? '\n' + 'aggregationRule has no
        clusterRoleSelectors; list one, or remove it' : '') : ''
    - name: denialsAtLine57
      expression: >-
        object.?aggregationRule.orValue(null) != null ?
        [object.?aggregationRule.?clusterRoleSelectors.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Selector, ([Selector.?matchLabels.orValue(dyn(null))].map(labels, [(labels == null ? []
        : labels.filter(key, labels[key] != null)).map(key, [[labels[key]].map(value,
        [key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !key.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"'].map(keyError, keyError != null ? 'has the key "' + key + '", which ' + keyError : [value == ''
        || value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        value.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value; use at most
        63 letters, digits, "-", "_" and ".", with a letter or digit at each end'].map(valueError, valueError == null ?
        dyn(null) : 'gives "' + key + '" the value "' + value + '", which ' + valueError)[0])[0])[0]].map(error, (error
        == null ? [] : [error]).map(item, item))[0])].map(parts, [dyn(parts.transformMapEntry(part, items,
        [parts.transformList(earlier, items2, earlier < part ? items2.size() : 0).sum()].map(start,
        dyn(items.transformMapEntry(index, item, {start + index: item})))[0]))].map(placed, placed.map(key,
        0).transformList(position, unused, placed[position]))[0])[0])[0] +
        [[Selector.?matchExpressions.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(Expression,
        (Expression.?key.orValue(null) != null ? Expression.key : '') != '' ? ((Expression.?operator.orValue(null) !=
        null ? Expression.operator : '') != '' ? [[Expression.?key.orValue(null) != null ? Expression.key : ''].map(key,
        [[dyn([Expression.?values.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(value, [value !=
        null ? value : ''].map(text, text == '' || text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        text.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value; use at most
        63 letters, digits, "-", "_" and ".", with a letter or digit at each end')[0] != null, value != null ? value :
        ''))[?0].orValue(dyn(null))].map(given, given != null ? given : '')[0]].map(value,
        [key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !key.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"'].map(keyError, keyError != null ? 'has the key "' + key + '", which ' + keyError : [value == ''
        || value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        value.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value; use at most
        63 letters, digits, "-", "_" and ".", with a letter or digit at each end'].map(valueError, valueError == null ?
        dyn(null) : 'gives "' + key + '" the value "' + value + '", which ' + valueError)[0])[0])[0])[0]].map(error,
        (dyn(error != null ? [error] : []) + (Expression.?operator.orValue(dyn(null)) == 'In' ||
        Expression.?operator.orValue(dyn(null)) == 'NotIn' ? ((Expression.?values.orValue(null) != null ?
        Expression.values : []).size() == 0 ? dyn(['tests "' + (Expression.?key.orValue(null) != null ? Expression.key :
        '') + '" with ' + (Expression.?operator.orValue(null) != null ? Expression.operator : '') + ' but has no values;
        list at least one']) : []) : Expression.?operator.orValue(dyn(null)) == 'Exists' ||
        Expression.?operator.orValue(dyn(null)) == 'DoesNotExist' ? (0 < (Expression.?values.orValue(null) != null ?
        Expression.values : []).size() ? dyn(['tests "' + (Expression.?key.orValue(null) != null ? Expression.key : '')
        + '" with ' + (Expression.?operator.orValue(null) != null ? Expression.operator : '') + ', which takes no
        values; remove them']) : []) : ['tests "' + (Expression.?key.orValue(null) != null ? Expression.key : '') + '"
        with the operator "' + (Expression.?operator.orValue(null) != null ? Expression.operator : '') + '"; use In,
        NotIn, Exists or DoesNotExist'])).map(item, item))[0] : []) : [])].map(parts, [dyn(parts.transformMapEntry(part,
        items, [parts.transformList(earlier, items2, earlier < part ? items2.size() : 0).sum()].map(start,
        dyn(items.transformMapEntry(index, item, {start + index: item})))[0]))].map(placed, placed.map(key,
        0).transformList(position, unused, placed[position]))[0])[0]).map(error, '\n' +
        ('aggregationRule.clusterRoleSelectors[' + string(int(i)) + ']' + ' ' + error)).join()).join() : ''
    - name: holds2
      expression: "(object.?roleRef.?apiGroup.orValue(null) != null ? object.roleRef.apiGroup : '') != ''"
    - name: error
      expression: >-
        [object.?roleRef.?apiGroup.orValue(null) != null ? object.roleRef.apiGroup : ''].map(group, group ==
        'rbac.authorization.k8s.io' ? dyn(null) : 'is not supported; use rbac.authorization.k8s.io')[0]
    - name: holds3
      expression: variables.error == null
    - name: holds4
      expression: "!variables.holds3"
    - name: value2
      expression: >-
        'roleRef.apiGroup "' + (object.?roleRef.?apiGroup.orValue(null) != null ? object.roleRef.apiGroup : '') + '" ' +
        variables.error
    - name: denialsAtLine22
      expression: "variables.holds2 ? (variables.holds4 ? '\\n' + variables.value2 : '') : ''"
    - name: holds5
      expression: "(object.?roleRef.?name.orValue(null) != null ? object.roleRef.name : '') != ''"
    - name: error2
      expression: >-
        [object.?roleRef.?name.orValue(null) != null ? object.roleRef.name : ''].map(text, text != '.' && text != '..'
        && !text.matches('[%/]') ? dyn(null) : 'cannot be part of a URL; use a name without "/" or "%", other than "."
        and ".."')[0]
    - name: holds6
      expression: variables.error2 == null
    - name: holds7
      expression: "!variables.holds6"
    - name: value3
      expression: >-
        'roleRef.name "' + (object.?roleRef.?name.orValue(null) != null ? object.roleRef.name : '') + '" ' +
        variables.error2
    - name: denialsAtLine222
      expression: "variables.holds5 ? (variables.holds7 ? '\\n' + variables.value3 : '') : ''"
    - name: holds8
      expression: "(object.?roleRef.?kind.orValue(null) != null ? object.roleRef.kind : '') != ''"
    - name: holds9
      expression: >-
        object.?roleRef.?kind.orValue(dyn(null)) == 'ClusterRole' || object.?roleRef.?kind.orValue(dyn(null)) == 'Role'
    - name: error3
      expression: "variables.holds9 ? dyn(null) : 'cannot be bound by a RoleBinding; use Role or ClusterRole'"
    - name: holds10
      expression: variables.error3 == null
    - name: holds11
      expression: "!variables.holds10"
    - name: value4
      expression: >-
        'roleRef.kind "' + (object.?roleRef.?kind.orValue(null) != null ? object.roleRef.kind : '') + '" ' +
        variables.error3
    - name: denialsAtLine223
      expression: "variables.holds8 ? (variables.holds11 ? '\\n' + variables.value4 : '') : ''"
    - name: choices
      expression: "['ServiceAccount', 'User', 'Group']"
    - name: denialsAtLine224
      expression: >-
        [object.?subjects.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, subject,
        (subject.?kind.orValue(null) != null ? subject.kind : '') != '' ? [(subject.?kind.orValue(null) != null ?
        subject.kind : '') in variables.choices ? dyn(null) : 'is not supported; use one of ServiceAccount, User,
        Group'].map(error, error != null ? '\n' + ('subjects[' + string(int(i)) + ']' + '.kind "' +
        (subject.?kind.orValue(null) != null ? subject.kind : '') + '" ' + error) : '')[0] : '').join()
    - name: denialsAtLine225
      expression: >-
        [object.?subjects.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, subject,
        subject.?kind.orValue(dyn(null)) == 'User' || subject.?kind.orValue(dyn(null)) == 'Group' ?
        (subject.?apiGroup.orValue(dyn(null)) != '' ? (subject.?apiGroup.orValue(null) != null ? [subject.apiGroup ==
        'rbac.authorization.k8s.io' ? dyn(null) : 'is not supported; use rbac.authorization.k8s.io'].map(error, error !=
        null ? '\n' + ('subjects[' + string(int(i)) + ']' + '.apiGroup "' + subject.apiGroup + '" ' + error) : '')[0] :
        '') : '') : '').join()
    - name: denialsAtLine226
      expression: >-
        [object.?subjects.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, subject,
        subject.?kind.orValue(dyn(null)) == 'ServiceAccount' ? ((subject.?name.orValue(null) != null ? subject.name :
        '') != '' ? [[subject.?name.orValue(null) != null ? subject.name : ''].map(text, text.size() +
        text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) : 'is not
        a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end of
        every part')[0]].map(error, error != null ? '\n' + ('subjects[' + string(int(i)) + ']' + '.name "' +
        (subject.?name.orValue(null) != null ? subject.name : '') + '" ' + error) : '')[0] : '') : '').join()
    - name: denialsAtLine227
      expression: >-
        [object.?subjects.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, subject,
        subject.?kind.orValue(dyn(null)) == 'ServiceAccount' ? (subject.?apiGroup.orValue(dyn(null)) != '' ?
        (subject.?apiGroup.orValue(null) != null ? '\n' + ('subjects[' + string(int(i)) + ']' + '.apiGroup "' +
        subject.apiGroup + '" is wrong for a ServiceAccount, which is in the core group; remove it') : '') : '') :
        '').join()
    - name: error4
      expression: >-
        object.?roleRef.?kind.orValue(dyn(null)) == 'ClusterRole' ? dyn(null) : 'cannot be bound by a
        ClusterRoleBinding; use ClusterRole'
    - name: holds12
      expression: variables.error4 == null
    - name: holds13
      expression: "!variables.holds12"
    - name: value5
      expression: >-
        'roleRef.kind "' + (object.?roleRef.?kind.orValue(null) != null ? object.roleRef.kind : '') + '" ' +
        variables.error4
    - name: denialsAtLine228
      expression: "variables.holds8 ? (variables.holds13 ? '\\n' + variables.value5 : '') : ''"
    - name: denialsAtLine34
      expression: >-
        [object.?subjects.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, subject,
        subject.?kind.orValue(dyn(null)) == 'ServiceAccount' ? ((subject.?namespace.orValue(null) != null ?
        subject.namespace : '') == '' ? '\n' + ('subjects[' + string(int(i)) + ']' + '.namespace is missing; a
        ClusterRoleBinding must say where the ServiceAccount "' + (subject.?name.orValue(null) != null ? subject.name :
        '') + '" is') : '') : '').join()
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
        !variables.onlyRemovesFinalizers ? (variables.kind == 'rbac.authorization.k8s.io/Role' ?
        variables.denialsAtLine24 + variables.denialsAtLine25 + variables.denialsAtLine27 : '') + (variables.kind ==
        'rbac.authorization.k8s.io/ClusterRole' ? variables.denialsAtLine24 + variables.denialsAtLine25 +
        variables.denialsAtLine33 + variables.denialsAtLine14 + variables.denialsAtLine57 : '') + (variables.kind ==
        'rbac.authorization.k8s.io/RoleBinding' ? variables.denialsAtLine22 + variables.denialsAtLine222 +
        variables.denialsAtLine223 + variables.denialsAtLine224 + variables.denialsAtLine225 +
        variables.denialsAtLine226 + variables.denialsAtLine227 : '') + (variables.kind ==
        'rbac.authorization.k8s.io/ClusterRoleBinding' ? variables.denialsAtLine22 + variables.denialsAtLine222 +
        variables.denialsAtLine228 + variables.denialsAtLine224 + variables.denialsAtLine225 +
        variables.denialsAtLine226 + variables.denialsAtLine227 + variables.denialsAtLine34 : '') : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-rbac
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-rbac
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-rbac
  validationActions:
    - Deny
    - Audit
