# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-webhook-rules
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: >-
      Each rule of an admission webhook is complete, and lists nothing that one of its wildcards covers.
    source: policies-src/validation/valid-webhook-rules/policy.ts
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
    - name: RULE_LISTS
      expression: "['operations', 'apiGroups', 'apiVersions', 'resources']"
    - name: denialsAtLine31
      expression: >-
        [object.?webhooks.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(webhook,
        [webhook.?rules.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, rule,
        variables.RULE_LISTS.map(field, (rule[?field].orValue(null) != null ? rule[field] : []).size() == 0 ? '\n' +
        ('rules[' + string(int(i)) + '] of webhook "' + (webhook.?name.orValue(null) != null ? webhook.name : '') + '"'
        + ' has no ' + field + '; list at least one, or "*"') : '').join()).join()).join()
    - name: denialsAtLine14
      expression: >-
        [object.?webhooks.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(webhook,
        [webhook.?rules.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, rule,
        variables.RULE_LISTS.map(field, [field == 'resources' ? [rule[?field].orValue(null) != null ? rule[field] :
        []].map(resources, '*/*' in resources && 1 < resources.size() ? '*/*' : '*' in resources &&
        dyn(resources.transformList(index, unused, resources[resources.size() - 1 - index]).filter(each, each != '' &&
        !each.contains('/')))[?0].orValue(dyn(null)) != '*' ? '*' : dyn(resources.transformList(index, wildcard,
        [[int(index) + 1].map(at, at < 0 ? (resources.size() + at < 0 ? 0 : resources.size() + at) : resources.size() <
        at ? resources.size() : at)[0]].map(start, resources.transformList(index2, item, index2 >= start,
        item))[0].exists(later, wildcard.matches(r'^[^/]*/\*$') &&
        later.startsWith([[wildcard.matches(r'[\x{10000}-\x{10FFFF}]') ? wildcard.split('').map(part, part <
        '\U00010000' ? part : part + '\ufffd').join() : wildcard].map(units, units.substring(0, units.size() + -1 < 0 ?
        0 : units.size() + -1))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0]) || !wildcard.matches(r'^[^/]*/\*$') && wildcard.startsWith('*/')
        && [later.findAll('^[^/]*', 1)].map(matches, later.findAll('(?s:.*?)(?:^[^/]*)', 1).transformList(index2, piece,
        [piece, piece.substring(0, piece.size() - matches[index2].size()), matches[index2]]))[0].map(piece, piece[1] +
        '*').join('') + [[later.matches(r'[\x{10000}-\x{10FFFF}]') ? later.split('').map(part, part < '\U00010000' ?
        part : part + '\ufffd').join() : later].map(units, units.substring([[[later.findAll('^[^/]*', 1)].map(matches,
        later.findAll('(?s:.*?)(?:^[^/]*)', 1).transformList(index2, piece, [piece, piece.substring(0, piece.size() -
        matches[index2].size()), matches[index2]]))[0].map(piece, piece[0]).join('')].map(whole, whole.size() +
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at < 0 ? (units.size() + at < 0 ? 0 : units.size()
        + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0] == wildcard), wildcard))[?0].orValue(dyn(null)))[0] :
        dyn([rule[?field].orValue(dyn(null))].map(given, given != null ? given : [])[0].map(each, each == '*' && 1 <
        (rule[?field].orValue(null) != null ? rule[field] : []).size(), each != null ? each :
        ''))[?0].orValue(dyn(null))].map(wildcard, wildcard != null ? '\n' + ('rules[' + string(int(i)) + '] of webhook
        "' + (webhook.?name.orValue(null) != null ? webhook.name : '') + '"' + ' has "' + wildcard + '" in ' + field + '
        beside entries that it covers; remove it or them') : '')[0]).join()).join()).join()
    - name: denialsAtLine16
      expression: >-
        [object.?webhooks.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(webhook,
        [webhook.?rules.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, rule,
        variables.RULE_LISTS.map(field, (field == 'resources' ? [rule[?field].orValue(null) != null ? rule[field] :
        []].map(resources, '*/*' in resources && 1 < resources.size() ? '*/*' : '*' in resources &&
        dyn(resources.transformList(index, unused, resources[resources.size() - 1 - index]).filter(each, each != '' &&
        !each.contains('/')))[?0].orValue(dyn(null)) != '*' ? '*' : dyn(resources.transformList(index, wildcard,
        [[int(index) + 1].map(at, at < 0 ? (resources.size() + at < 0 ? 0 : resources.size() + at) : resources.size() <
        at ? resources.size() : at)[0]].map(start, resources.transformList(index2, item, index2 >= start,
        item))[0].exists(later, wildcard.matches(r'^[^/]*/\*$') &&
        later.startsWith([[wildcard.matches(r'[\x{10000}-\x{10FFFF}]') ? wildcard.split('').map(part, part <
        '\U00010000' ? part : part + '\ufffd').join() : wildcard].map(units, units.substring(0, units.size() + -1 < 0 ?
        0 : units.size() + -1))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0]) || !wildcard.matches(r'^[^/]*/\*$') && wildcard.startsWith('*/')
        && [later.findAll('^[^/]*', 1)].map(matches, later.findAll('(?s:.*?)(?:^[^/]*)', 1).transformList(index2, piece,
        [piece, piece.substring(0, piece.size() - matches[index2].size()), matches[index2]]))[0].map(piece, piece[1] +
        '*').join('') + [[later.matches(r'[\x{10000}-\x{10FFFF}]') ? later.split('').map(part, part < '\U00010000' ?
        part : part + '\ufffd').join() : later].map(units, units.substring([[[later.findAll('^[^/]*', 1)].map(matches,
        later.findAll('(?s:.*?)(?:^[^/]*)', 1).transformList(index2, piece, [piece, piece.substring(0, piece.size() -
        matches[index2].size()), matches[index2]]))[0].map(piece, piece[0]).join('')].map(whole, whole.size() +
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at < 0 ? (units.size() + at < 0 ? 0 : units.size()
        + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0] == wildcard), wildcard))[?0].orValue(dyn(null)))[0] :
        dyn([rule[?field].orValue(dyn(null))].map(given, given != null ? given : [])[0].map(each, each == '*' && 1 <
        (rule[?field].orValue(null) != null ? rule[field] : []).size(), each != null ? each :
        ''))[?0].orValue(dyn(null))) == null ? ('' in (rule[?field].orValue(null) != null ? rule[field] : []) ? (field
        == 'apiVersions' || field == 'resources' ? '\n' + ('rules[' + string(int(i)) + '] of webhook "' +
        (webhook.?name.orValue(null) != null ? webhook.name : '') + '"' + ' has an empty entry in ' + field + '; remove
        it') : '') : '') : '').join()).join()).join()
    - name: SCOPES
      expression: "['*', 'Cluster', 'Namespaced']"
    - name: denialsAtLine37
      expression: >-
        [object.?webhooks.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(webhook,
        [webhook.?rules.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, rule,
        !((rule.?scope.orValue(null) != null ? rule.scope : '*') in variables.SCOPES) ? '\n' + ('rules[' +
        string(int(i)) + '] of webhook "' + (webhook.?name.orValue(null) != null ? webhook.name : '') + '"' + ' has the
        scope "' + (rule.?scope.orValue(null) != null ? rule.scope : '*') + '"; use Cluster, Namespaced or "*"') :
        '').join()).join()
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
        variables.denialsAtLine14 + variables.denialsAtLine16 + variables.denialsAtLine37 : '') + (variables.kind ==
        'admissionregistration.k8s.io/ValidatingWebhookConfiguration' ? variables.denialsAtLine31 +
        variables.denialsAtLine14 + variables.denialsAtLine16 + variables.denialsAtLine37 : '') : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-webhook-rules
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-webhook-rules
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-webhook-rules
  validationActions:
    - Deny
    - Audit
