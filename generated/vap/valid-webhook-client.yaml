# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-webhook-client
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: An admission webhook is reached at one plain https URL, or at one Service.
    source: policies-src/validation/valid-webhook-client/policy.ts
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
    - name: denialsAtLine33
      expression: >-
        [object.?webhooks.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(webhook,
        (webhook.?clientConfig.?url.orValue(null) == null) == (webhook.?clientConfig.?service.orValue(null) == null) ?
        '\n' + ('clientConfig of webhook "' + (webhook.?name.orValue(null) != null ? webhook.name : '') + '" has ' +
        (webhook.?clientConfig.?service.orValue(null) != null ? 'both url and service' : 'neither url nor service') + ';
        set exactly one') : '').join()
    - name: denialsAtLine43
      expression: >-
        [object.?webhooks.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(webhook,
        (webhook.?clientConfig.?url.orValue(null) == null) != (webhook.?clientConfig.?service.orValue(null) == null) ?
        [webhook.?clientConfig.?url.orValue(null) == null ? null :
        !webhook.clientConfig.url.matches('^[Hh][Tt][Tt][Pp][Ss]://[^#/?]') ? 'does not start with "https://" and a
        host; write one such as https://hook.example.com/check' : webhook.clientConfig.url.matches('^[^/]*//[^#/?]*@') ?
        'has a user name or password; remove it' :
        webhook.clientConfig.url.matches(r'^[^#]*\?[^#]|#[^\n\r\x{2028}\x{2029}]') ? 'has a query or a fragment; remove
        it' : [[webhook.clientConfig.url.matches(r'[\x{10000}-\x{10FFFF}]') ?
        webhook.clientConfig.url.split('').map(part, part < '\U00010000' ? part : part + '\ufffd').join() :
        webhook.clientConfig.url].map(units, units.substring(units.size() < 8 ? units.size() : 8))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() :
        piece)[0].matches(r'^(?:\[[.0-9A-Fa-f]*:[.0-:A-Fa-f]*(?:%25[^#/?\]]+)?\](?::\d*)?|[^ #/:?\[\\\^\x{60}{-}]*|[^
        #/?\[\\\^\x{60}{-}]*:\d*)(?:[#/?]|$)') &&
        !webhook.clientConfig.url.matches(r'[\x{0}-\x{1F}\x{7F}]|%(?:[^0-9A-Fa-f]|[^\n\r\x{2028}\x{2029}][^0-9A-Fa-f]|[^\n\r\x{2028}\x{2029}]?$)')
        ? dyn(null) : 'cannot be read as a URL; check its host, its port and its % escapes'].map(error, error != null ?
        '\n' + ('clientConfig.url of webhook "' + (webhook.?name.orValue(null) != null ? webhook.name : '') + '" ' +
        error) : '')[0] : '').join()
    - name: denialsAtLine48
      expression: >-
        [object.?webhooks.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(webhook,
        (webhook.?clientConfig.?url.orValue(null) == null) != (webhook.?clientConfig.?service.orValue(null) == null) ?
        [[webhook.?clientConfig.?service.?port.orValue(null) != null ? webhook.clientConfig.service.port :
        443].map(port, 1 <= port && port <= 65535 ? dyn(null) : 'is not a port number; use 1 to
        65535')[0]].map(portError, portError != null ? '\n' + ('clientConfig.service.port ' +
        string(int(webhook.?clientConfig.?service.?port.orValue(null) != null ? webhook.clientConfig.service.port :
        443)) + ' of webhook "' + (webhook.?name.orValue(null) != null ? webhook.name : '') + '" ' + portError) : '')[0]
        : '').join()
    - name: denialsAtLine52
      expression: >-
        [object.?webhooks.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(webhook,
        (webhook.?clientConfig.?url.orValue(null) == null) != (webhook.?clientConfig.?service.orValue(null) == null) ?
        (![webhook.?clientConfig.?service.?path.orValue(null) != null ? webhook.clientConfig.service.path :
        ''].map(path, path == '' || path == '/' || path.startsWith('/') && [[[[path.matches(r'[\x{10000}-\x{10FFFF}]') ?
        path.split('').map(part, part < '\U00010000' ? part : part + '\ufffd').join() : path].map(units,
        units.substring(units.size() < 1 ? units.size() : 1))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0]].map(whole, [whole.findAll('/$', 1)].map(matches,
        whole.findAll('(?s:.*?)(?:/$)', 1).transformList(index, piece, [piece, piece.substring(0, piece.size() -
        matches[index].size()), matches[index]]))[0])[0]].map(items, !(items.map(piece, piece[1]).join('') +
        [[[[[path.matches(r'[\x{10000}-\x{10FFFF}]') ? path.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : path].map(units, units.substring(units.size() < 1 ? units.size() : 1))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0]].map(whole,
        whole.matches(r'[\x{10000}-\x{10FFFF}]') ? whole.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : whole)[0]].map(units, units.substring([[items.map(piece, piece[0]).join('')].map(whole,
        whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at < 0 ? (units.size() + at < 0 ? 0
        : units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0]).split('/').exists(text,
        !(text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253) ||
        !text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$')))[0])[0] ? '\n' +
        ('clientConfig.service.path "' + (webhook.?clientConfig.?service.?path.orValue(null) != null ?
        webhook.clientConfig.service.path : '') + '" of webhook "' + (webhook.?name.orValue(null) != null ? webhook.name
        : '') + '" is not valid; start with "/", and use only lower-case letters, digits and inner "-" and "." between
        single slashes') : '') : '').join()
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
        'admissionregistration.k8s.io/MutatingWebhookConfiguration' ? variables.denialsAtLine33 +
        variables.denialsAtLine43 + variables.denialsAtLine48 + variables.denialsAtLine52 : '') + (variables.kind ==
        'admissionregistration.k8s.io/ValidatingWebhookConfiguration' ? variables.denialsAtLine33 +
        variables.denialsAtLine43 + variables.denialsAtLine48 + variables.denialsAtLine52 : '') : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-webhook-client
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-webhook-client
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-webhook-client
  validationActions:
    - Deny
    - Audit
