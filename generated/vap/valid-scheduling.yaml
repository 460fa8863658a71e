# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-scheduling
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: A Pod's node selector, tolerations, spread constraints and scheduling gates are valid.
    source: policies-src/validation/valid-scheduling/policy.ts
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
          - pods
          - pods/ephemeralcontainers
          - pods/resize
          - replicationcontrollers
      - apiGroups:
          - apps
        apiVersions:
          - "*"
        operations:
          - CREATE
          - UPDATE
        resources:
          - daemonsets
          - deployments
          - replicasets
          - statefulsets
      - apiGroups:
          - batch
        apiVersions:
          - "*"
        operations:
          - CREATE
          - UPDATE
        resources:
          - cronjobs
          - jobs
  variables:
    - name: kind
      expression: >-
        request.kind.group == '' ? request.kind.kind : request.kind.group + '/' + request.kind.kind
    - name: podTemplate
      expression: >-
        variables.kind == 'Pod' ? null : variables.kind == 'batch/CronJob' ?
        object.?spec.?jobTemplate.?spec.?template.orValue(dyn(null)) : object.?spec.?template.orValue(dyn(null))
    - name: pod
      expression: >-
        variables.kind == 'Pod' || object == null ? object : {'metadata': [{'name':
        object.?metadata.?name.orValue(dyn(null)), 'namespace':
        object.?metadata.?namespace.orValue(dyn(null))}].map(over,
        dyn([dyn((variables.podTemplate.?metadata.orValue(null) != null ? variables.podTemplate.metadata :
        {}).transformMap(key, value, !(key in over), value)), dyn(over)].transformMapEntry(index, part, part)))[0],
        'spec': variables.podTemplate.?spec.orValue(dyn(null))}
    - name: error
      expression: >-
        variables.pod.spec.nodeName.size() + variables.pod.spec.nodeName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <=
        253 &&
        variables.pod.spec.nodeName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$')
        ? dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'
    - name: holds
      expression: variables.error == null
    - name: holds2
      expression: "!variables.holds"
    - name: value
      expression: "'spec.nodeName \"' + variables.pod.spec.nodeName + '\" ' + variables.error"
    - name: denialsAtLine22
      expression: >-
        variables.pod.?spec.?nodeName.orValue(dyn(null)) != '' ? (variables.pod.?spec.?nodeName.orValue(null) != null ?
        (variables.holds2 ? '\n' + variables.value : '') : '') : ''
    - name: denialsAtLine25
      expression: >-
        [variables.pod.?spec.?nodeSelector.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0].map(key, [[variables.pod.?spec.?nodeSelector.orValue(dyn(null))[?key].orValue(dyn(null))].map(value,
        [key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !key.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"'].map(keyError, keyError != null ? 'has the key "' + key + '", which ' + keyError : [value == ''
        || value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        value.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value; use at most
        63 letters, digits, "-", "_" and ".", with a letter or digit at each end'].map(valueError, valueError == null ?
        dyn(null) : 'gives "' + key + '" the value "' + value + '", which ' + valueError)[0])[0])[0]].map(error, error
        != null ? '\n' + ('nodeSelector ' + error) : '')[0]).join()
    - name: values
      expression: >-
        [variables.pod.?spec.?schedulingGates.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item.?name.orValue(null) != null ? item.name : '')
    - name: denialsAtLine18
      expression: >-
        [variables.pod.?spec.?schedulingGates.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Gate, [dyn(variables.values)[?int(i)].orValue(dyn(null))].map(value, value != '' &&
        [dyn(variables.values.transformList(i2, value2, value2 == (value != null ? value : ''),
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i)[0] ? '\n' + ('schedulingGates[' +
        string(int(i)) + '].name "' + [dyn(variables.values)[?int(i)].orValue(dyn(null))].map(given, given != null ?
        given : '')[0] + '" is used twice; change or remove one') : '').join()
    - name: denialsAtLine222
      expression: >-
        [variables.pod.?spec.?schedulingGates.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Gate, (Gate.?name.orValue(null) != null ? Gate.name : '') != '' ?
        [[Gate.?name.orValue(null) != null ? Gate.name : ''].map(text,
        text.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !text.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"')[0]].map(error, error != null ? '\n' + ('schedulingGates[' + string(int(i)) + ']' + '.name "' +
        (Gate.?name.orValue(null) != null ? Gate.name : '') + '" ' + error) : '')[0] : '').join()
    - name: holds3
      expression: >-
        (variables.pod.?spec.?nodeName.orValue(null) != null ? variables.pod.spec.nodeName : '') != ''
    - name: value2
      expression: >-
        (variables.pod.?spec.?schedulingGates.orValue(null) != null ? variables.pod.spec.schedulingGates : []).size()
    - name: holds4
      expression: 0 < variables.value2
    - name: denialsAtLine40
      expression: >-
        variables.holds3 ? (variables.holds4 ? '\n' + 'nodeName places the Pod at once, while schedulingGates hold it
        back; keep only one' : '') : ''
    - name: denialsAtLine12
      expression: >-
        [variables.pod.?spec.?tolerations.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        toleration, (toleration.?key.orValue(null) != null ? toleration.key : '') == '' ?
        (toleration.?operator.orValue(dyn(null)) != 'Exists' ? '\n' + ('tolerations[' + string(int(i)) + ']' + ' has no
        key; add one, or tolerate every taint with "operator: Exists"') : '') : '').join()
    - name: denialsAtLine223
      expression: >-
        [variables.pod.?spec.?tolerations.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        toleration, toleration.?key.orValue(dyn(null)) != '' ? (toleration.?key.orValue(null) != null ?
        [toleration.key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !toleration.key.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits,
        "-", "_" and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"'].map(error, error != null ? '\n' + ('tolerations[' + string(int(i)) + ']' + '.key "' +
        toleration.key + '" ' + error) : '')[0] : '') : '').join()
    - name: denialsAtLine224
      expression: >-
        [variables.pod.?spec.?tolerations.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        toleration, toleration.?value.orValue(dyn(null)) != '' ? (toleration.?value.orValue(null) != null ?
        [toleration.?operator.orValue(dyn(null)) == 'Exists' ? 'is set beside "operator: Exists"; remove it, or use
        Equal' : toleration.value == '' || toleration.value.size() +
        toleration.value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        toleration.value.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value;
        use at most 63 letters, digits, "-", "_" and ".", with a letter or digit at each end'].map(error, error != null
        ? '\n' + ('tolerations[' + string(int(i)) + ']' + '.value "' + toleration.value + '" ' + error) : '')[0] : '') :
        '').join()
    - name: denialsAtLine225
      expression: >-
        [variables.pod.?spec.?tolerations.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        toleration, toleration.?tolerationSeconds.orValue(null) != null ? ((toleration.?effect.orValue(dyn(null)) ==
        'NoExecute' ? dyn(null) : 'is only for "effect: NoExecute"; remove it, or set that effect') != null ? '\n' +
        ('tolerations[' + string(int(i)) + ']' + '.tolerationSeconds ' + string(int(toleration.tolerationSeconds)) + ' '
        + (toleration.?effect.orValue(dyn(null)) == 'NoExecute' ? dyn(null) : 'is only for "effect: NoExecute"; remove
        it, or set that effect')) : '') : '').join()
    - name: identities
      expression: >-
        [variables.pod.?spec.?topologySpreadConstraints.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(Constraint2, '"' + (Constraint2.?topologyKey.orValue(null) != null ? Constraint2.topologyKey : '') +
        '" with ' + (Constraint2.?whenUnsatisfiable.orValue(null) != null ? Constraint2.whenUnsatisfiable : ''))
    - name: denialsAtLine51
      expression: >-
        [variables.pod.?spec.?topologySpreadConstraints.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Constraint, [dyn(variables.identities)[?int(i)].orValue(dyn(null))].map(value, value !=
        '' && [dyn(variables.identities.transformList(i2, identity, identity == (value != null ? value : ''),
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i)[0] ? '\n' +
        ('topologySpreadConstraints[' + string(int(i)) + ']' + ' is a second constraint on ' +
        [dyn(variables.identities)[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0] + '; keep only
        one') : '').join()
    - name: denialsAtLine226
      expression: >-
        [variables.pod.?spec.?topologySpreadConstraints.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Constraint, (Constraint.?maxSkew.orValue(null) != null ? Constraint.maxSkew : 0) != 0 ?
        [[Constraint.?maxSkew.orValue(null) != null ? Constraint.maxSkew : 0].map(count, count < 1 ? dyn('is too small;
        use 1 or more') : null)[0]].map(error, error != null ? '\n' + ('topologySpreadConstraints[' + string(int(i)) +
        ']' + '.maxSkew ' + string(int(Constraint.?maxSkew.orValue(null) != null ? Constraint.maxSkew : 0)) + ' ' +
        error) : '')[0] : '').join()
    - name: denialsAtLine227
      expression: >-
        [variables.pod.?spec.?topologySpreadConstraints.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Constraint, Constraint.?minDomains.orValue(null) != null ?
        [Constraint.?whenUnsatisfiable.orValue(dyn(null)) == 'ScheduleAnyway' ? 'is only for "whenUnsatisfiable:
        DoNotSchedule"; remove it' : Constraint.minDomains < 1 ? dyn('is too small; use 1 or more') : null].map(error,
        error != null ? '\n' + ('topologySpreadConstraints[' + string(int(i)) + ']' + '.minDomains ' +
        string(int(Constraint.minDomains)) + ' ' + error) : '')[0] : '').join()
    - name: denialsAtLine57
      expression: >-
        [variables.pod.?spec.?topologySpreadConstraints.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Constraint, [Constraint.?labelSelector.orValue(dyn(null))].map(selector,
        [selector.?matchLabels.orValue(dyn(null))].map(labels, [(labels == null ? [] : labels.filter(key, labels[key] !=
        null)).map(key, [[labels[key]].map(value,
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
        [[selector.?matchExpressions.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(Expression,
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
        0).transformList(position, unused, placed[position]))[0])[0])[0].map(error, '\n' + ('topologySpreadConstraints['
        + string(int(i)) + ']' + '.labelSelector' + ' ' + error)).join()).join()
    - name: holds5
      expression: >-
        (variables.pod.?metadata.?uid.orValue(null) != null ? variables.pod.metadata.uid : '') != ''
    - name: labels
      expression: "variables.pod.?metadata.?labels.orValue(null) != null ? variables.pod.metadata.labels : {}"
    - name: labels2
      expression: >-
        request.kind.kind == 'Pod' && (request.operation == 'UPDATE' || variables.holds5) ? {} : variables.labels
    - name: denialsAtLine512
      expression: >-
        [variables.pod.?spec.?topologySpreadConstraints.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Constraint, [Constraint.?matchLabelKeys.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i2, Key, [Constraint.?labelSelector.orValue(null) == null ? 'has no labelSelector
        to add to; add one, even "labelSelector: {}"' : 1 < (variables.labels2[?Key != null ? Key : ''].orValue(null) ==
        null ? 0 : [Constraint.?matchLabelKeys.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(other,
        (other != null ? other : '') == (Key != null ? Key : ''), other != null ? other : '').size()) +
        [Constraint.?labelSelector.?matchExpressions.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(expression, (expression.?key.orValue(null) != null ? expression.key : '') == (Key != null ? Key :
        ''), expression != null ? expression : {}).size() + (Constraint.?labelSelector.?matchLabels.orValue(null) ==
        null || Constraint.?labelSelector.?matchLabels.orValue(dyn(null))[?Key != null ? Key : ''].orValue(null) == null
        ? 0 : 1) ? 'is tested twice, counting labelSelector; keep the key in one place' : [Key != null ? Key :
        ''].map(text,
        text.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !text.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"')[0]].map(error, error != null ? '\n' + ('topologySpreadConstraints[' + string(int(i)) + ']' +
        '.matchLabelKeys' + '[' + string(int(i2)) + '] "' + (Key != null ? Key : '') + '" ' + error) :
        '')[0]).join()).join()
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
        !variables.onlyRemovesFinalizers ? [variables.denialsAtLine22, variables.denialsAtLine25,
        variables.denialsAtLine18, variables.denialsAtLine222, variables.denialsAtLine40, variables.denialsAtLine12,
        variables.denialsAtLine223, variables.denialsAtLine224, variables.denialsAtLine225, variables.denialsAtLine51,
        variables.denialsAtLine226, variables.denialsAtLine227, variables.denialsAtLine57,
        variables.denialsAtLine512].join() : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-scheduling
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-scheduling
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-scheduling
  validationActions:
    - Deny
    - Audit
