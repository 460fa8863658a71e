# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-webhooks
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: >-
      An admission webhook has a valid name, settings, review versions, selectors and match conditions.
    source: policies-src/validation/valid-webhooks/policy.ts
spec:
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
      - apiGroups:
          - admissionregistration.k8s.io
        apiVersions:
          - "*"
        operations:
          - CREATE
          - UPDATE
        resources:
          - mutatingwebhookconfigurations
          - validatingwebhookconfigurations
  variables:
    - name: kind
      expression: >-
        request.kind.group == '' ? request.kind.kind : request.kind.group + '/' + request.kind.kind
    - name: oldNames
      expression: >-
        [oldObject.?webhooks.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(webhook2,
        webhook2.?name.orValue(null) != null ? webhook2.name : '')
    - name: mayRepeatNames
      expression: >-
        variables.oldNames.exists(index, name2, [dyn(variables.oldNames.transformList(i2, Name, Name == name2,
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < index)
    - name: holds
      expression: "!variables.mayRepeatNames"
    - name: names
      expression: >-
        [object.?webhooks.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(webhook2,
        webhook2.?name.orValue(null) != null ? webhook2.name : '')
    - name: denialsAtLine31
      expression: >-
        [object.?webhooks.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, webhook,
        [[webhook.?name.orValue(null) != null ? webhook.name : ''].map(name, [variables.holds &&
        [dyn(variables.names.transformList(i2, name2, name2 == (webhook.?name.orValue(null) != null ? webhook.name :
        ''), i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i].map(isRepeated, name == '' ?
        null : isRepeated ? 'is used twice; rename one' : name.split('.').size() < 3 ? 'has fewer than three parts; use
        one such as "check.example.com"' : name.size() + name.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        name.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) : 'is not
        a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end of
        every part')[0])[0]].map(error, error != null ? '\n' + ('webhook name "' + (webhook.?name.orValue(null) != null
        ? webhook.name : '') + '" ' + error) : '')[0]).join()
    - name: denialsAtLine33
      expression: >-
        [object.?webhooks.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(webhook,
        (webhook.?timeoutSeconds.orValue(null) != null ? webhook.timeoutSeconds : 10) < 1 || 30 <
        (webhook.?timeoutSeconds.orValue(null) != null ? webhook.timeoutSeconds : 10) ? '\n' + ('webhook "' +
        (webhook.?name.orValue(null) != null ? webhook.name : '') + '"' + ' has timeoutSeconds ' +
        string(int(webhook.?timeoutSeconds.orValue(null) != null ? webhook.timeoutSeconds : 10)) + '; use 1 to 30') :
        '').join()
    - name: denialsAtLine37
      expression: >-
        [object.?webhooks.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(webhook,
        (webhook.?reinvocationPolicy.orValue(null) != null ? webhook.reinvocationPolicy : 'Never') != 'Never' ?
        (webhook.?reinvocationPolicy.orValue(dyn(null)) != 'IfNeeded' ? '\n' + ('webhook "' +
        (webhook.?name.orValue(null) != null ? webhook.name : '') + '"' + ' has reinvocationPolicy "' +
        (webhook.?reinvocationPolicy.orValue(null) != null ? webhook.reinvocationPolicy : 'Never') + '"; use Never or
        IfNeeded') : '') : '').join()
    - name: denialsAtLine45
      expression: >-
        [object.?webhooks.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(webhook, 0 <
        [webhook.?admissionReviewVersions.orValue(dyn(null))].map(given, given != null ? given : [])[0].size() ? (!('v1'
        in [webhook.?admissionReviewVersions.orValue(dyn(null))].map(given, given != null ? given : [])[0]) ?
        (!('v1beta1' in [webhook.?admissionReviewVersions.orValue(dyn(null))].map(given, given != null ? given : [])[0])
        ? '\n' + ('webhook "' + (webhook.?name.orValue(null) != null ? webhook.name : '') + '"' + ' lists no version
        that the API server speaks in admissionReviewVersions; add v1') : '') : '') : '').join()
    - name: denialsAtLine55
      expression: >-
        [object.?webhooks.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(webhook,
        [webhook.?admissionReviewVersions.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        Version, [[dyn([webhook.?admissionReviewVersions.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, Version2, (Version2 != null ? Version2 : '') == (Version != null ? Version : ''),
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i ? 'is there twice; remove one' :
        [Version != null ? Version : ''].map(text, text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') && text.matches('^[a-z]') ? dyn(null) : 'is not a DNS-1035
        label; use 1 to 63 lower-case letters, digits and "-", with a letter first and no "-"
        last')[0]].map(versionError, versionError != null ? '\n' + ('"' + (Version != null ? Version : '') + '" in
        admissionReviewVersions of ' + ('webhook "' + (webhook.?name.orValue(null) != null ? webhook.name : '') + '"') +
        ' ' + versionError) : '')[0]).join()).join()
    - name: denialsAtLine63
      expression: >-
        [object.?webhooks.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(webhook, [{'field':
        dyn('namespaceSelector'), 'selector': webhook.?namespaceSelector.orValue(dyn(null))}, {'field':
        dyn('objectSelector'), 'selector': webhook.?objectSelector.orValue(dyn(null))}].map(item,
        [item.?selector.orValue(dyn(null))].map(selector, [selector.?matchLabels.orValue(dyn(null))].map(labels,
        [(labels == null ? [] : labels.filter(key, labels[key] != null)).map(key, [[labels[key]].map(value,
        [key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !key.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"'].map(keyError, keyError != null ? 'has the key "' + key + '", which ' + keyError : [value == ''
        || value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        value.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value; use at most
        63 letters, digits, "-", "_" and ".", with a letter or digit at each end'].map(valueError, valueError == null ?
        dyn(null) : 'gives "' + key + '" the value "' + value + '", which ' + valueError)[0])[0])[0]].map(error, (error
        == null ? [] : [error]).map(item2, item2))[0])].map(parts, [dyn(parts.transformMapEntry(part, items,
        [parts.transformList(earlier, items2, earlier < part ? items2.size() : 0).sum()].map(start,
        dyn(items.transformMapEntry(index, item2, {start + index: item2})))[0]))].map(placed, placed.map(key,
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
        NotIn, Exists or DoesNotExist'])).map(item2, item2))[0] : []) : [])].map(parts,
        [dyn(parts.transformMapEntry(part, items, [parts.transformList(earlier, items2, earlier < part ? items2.size() :
        0).sum()].map(start, dyn(items.transformMapEntry(index, item2, {start + index: item2})))[0]))].map(placed,
        placed.map(key, 0).transformList(position, unused, placed[position]))[0])[0])[0].map(selectorError, '\n' +
        (item.field + ' of ' + ('webhook "' + (webhook.?name.orValue(null) != null ? webhook.name : '') + '"') + ' ' +
        selectorError)).join()).join()).join()
    - name: denialsAtLine14
      expression: >-
        [object.?webhooks.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(webhook, 64 <
        (webhook.?matchConditions.orValue(null) != null ? webhook.matchConditions : []).size() ? '\n' + ('webhook "' +
        (webhook.?name.orValue(null) != null ? webhook.name : '') + '"' + ' has ' +
        string((webhook.?matchConditions.orValue(null) != null ? webhook.matchConditions : []).size()) + '
        matchConditions; use at most 64') : '').join()
    - name: denialsAtLine23
      expression: >-
        [object.?webhooks.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(webhook,
        [webhook.?matchConditions.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        Condition, [[Condition.?name.orValue(null) != null ? Condition.name : ''].map(name,
        [Condition.?expression.orValue(null) != null ? Condition.expression : ''].map(expression,
        [[webhook.?matchConditions.orValue(null) != null ? webhook.matchConditions : []].map(items, [[int(i)].map(at, at
        < 0 ? (items.size() + at < 0 ? 0 : items.size() + at) : items.size() < at ? items.size() : at)[0]].map(end,
        items.transformList(index, item, index >= 0 && index < end, item))[0])[0].exists(earlier,
        (earlier.?name.orValue(null) != null ? earlier.name : '') == (Condition.?name.orValue(null) != null ?
        Condition.name : ''))].map(isRepeated, name == '' ? null : isRepeated ? 'is there twice; rename one' :
        expression.matches(r'^[\t-\r
        \x{A0}\x{1680}\x{2000}-\x{200A}\x{2028}\x{2029}\x{202F}\x{205F}\x{3000}\x{FEFF}]+$') ? 'has a blank expression;
        write one in CEL' :
        name.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !name.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"')[0])[0])[0]].map(error, error != null ? '\n' + ('match condition "' +
        (Condition.?name.orValue(null) != null ? Condition.name : '') + '" of ' + ('webhook "' +
        (webhook.?name.orValue(null) != null ? webhook.name : '') + '"') + ' ' + error) : '')[0]).join()).join()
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
        !variables.onlyRemovesFinalizers ? (variables.kind ==
        'admissionregistration.k8s.io/MutatingWebhookConfiguration' ? variables.denialsAtLine31 +
        variables.denialsAtLine33 + variables.denialsAtLine37 + variables.denialsAtLine45 + variables.denialsAtLine55 +
        variables.denialsAtLine63 + variables.denialsAtLine14 + variables.denialsAtLine23 : '') + (variables.kind ==
        'admissionregistration.k8s.io/ValidatingWebhookConfiguration' ? variables.denialsAtLine31 +
        variables.denialsAtLine33 + variables.denialsAtLine37 + variables.denialsAtLine45 + variables.denialsAtLine55 +
        variables.denialsAtLine63 + variables.denialsAtLine14 + variables.denialsAtLine23 : '') : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-webhooks
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-webhooks
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-webhooks
  validationActions:
    - Deny
    - Audit
