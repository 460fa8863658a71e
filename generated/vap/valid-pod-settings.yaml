# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-pod-settings
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: >-
      A Pod's host names, DNS settings, deadline and the names of the objects that it refers to are valid.
    source: policies-src/validation/valid-pod-settings/policy.ts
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
        variables.pod.spec.serviceAccountName.size() +
        variables.pod.spec.serviceAccountName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        variables.pod.spec.serviceAccountName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$')
        ? dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'
    - name: holds
      expression: variables.error == null
    - name: holds2
      expression: "!variables.holds"
    - name: value
      expression: >-
        'spec.serviceAccountName "' + variables.pod.spec.serviceAccountName + '" ' + variables.error
    - name: denialsAtLine22
      expression: >-
        variables.pod.?spec.?serviceAccountName.orValue(dyn(null)) != '' ?
        (variables.pod.?spec.?serviceAccountName.orValue(null) != null ? (variables.holds2 ? '\n' + variables.value :
        '') : '') : ''
    - name: error2
      expression: >-
        variables.pod.spec.serviceAccount.size() +
        variables.pod.spec.serviceAccount.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        variables.pod.spec.serviceAccount.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$')
        ? dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'
    - name: holds3
      expression: variables.error2 == null
    - name: holds4
      expression: "!variables.holds3"
    - name: value2
      expression: "'spec.serviceAccount \"' + variables.pod.spec.serviceAccount + '\" ' + variables.error2"
    - name: denialsAtLine222
      expression: >-
        (variables.pod.?spec.?serviceAccountName.orValue(null) != null ? variables.pod.spec.serviceAccountName : '') ==
        '' ? (variables.pod.?spec.?serviceAccount.orValue(dyn(null)) != '' ?
        (variables.pod.?spec.?serviceAccount.orValue(null) != null ? (variables.holds4 ? '\n' + variables.value2 : '') :
        '') : '') : ''
    - name: error3
      expression: >-
        variables.pod.spec.priorityClassName.size() +
        variables.pod.spec.priorityClassName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        variables.pod.spec.priorityClassName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$')
        ? dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'
    - name: holds5
      expression: variables.error3 == null
    - name: holds6
      expression: "!variables.holds5"
    - name: value3
      expression: >-
        'spec.priorityClassName "' + variables.pod.spec.priorityClassName + '" ' + variables.error3
    - name: denialsAtLine223
      expression: >-
        variables.pod.?spec.?priorityClassName.orValue(dyn(null)) != '' ?
        (variables.pod.?spec.?priorityClassName.orValue(null) != null ? (variables.holds6 ? '\n' + variables.value3 :
        '') : '') : ''
    - name: error4
      expression: >-
        variables.pod.spec.runtimeClassName.size() +
        variables.pod.spec.runtimeClassName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        variables.pod.spec.runtimeClassName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$')
        ? dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'
    - name: holds7
      expression: variables.error4 == null
    - name: holds8
      expression: "!variables.holds7"
    - name: value4
      expression: "'spec.runtimeClassName \"' + variables.pod.spec.runtimeClassName + '\" ' + variables.error4"
    - name: denialsAtLine224
      expression: >-
        variables.pod.?spec.?runtimeClassName.orValue(null) != null ? (variables.holds8 ? '\n' + variables.value4 : '')
        : ''
    - name: holds9
      expression: >-
        variables.pod.spec.activeDeadlineSeconds < 1 || 2147483647 < variables.pod.spec.activeDeadlineSeconds
    - name: error5
      expression: "variables.holds9 ? dyn('is out of range; use 1 to 2147483647') : null"
    - name: holds10
      expression: variables.error5 == null
    - name: holds11
      expression: "!variables.holds10"
    - name: value5
      expression: >-
        'spec.activeDeadlineSeconds ' + string(int(variables.pod.spec.activeDeadlineSeconds)) + ' ' + variables.error5
    - name: denialsAtLine225
      expression: >-
        variables.pod.?spec.?activeDeadlineSeconds.orValue(null) != null ? (variables.holds11 ? '\n' + variables.value5
        : '') : ''
    - name: denialsAtLine226
      expression: >-
        [variables.pod.?spec.?readinessGates.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Gate, (Gate.?conditionType.orValue(null) != null ? Gate.conditionType : '') != '' ?
        [[Gate.?conditionType.orValue(null) != null ? Gate.conditionType : ''].map(text,
        text.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !text.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"')[0]].map(error, error != null ? '\n' + ('readinessGates[' + string(int(i)) + ']' +
        '.conditionType "' + (Gate.?conditionType.orValue(null) != null ? Gate.conditionType : '') + '" ' + error) :
        '')[0] : '').join()
    - name: error6
      expression: >-
        variables.pod.spec.hostname.size() + variables.pod.spec.hostname.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63
        && variables.pod.spec.hostname.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS label;
        use 1 to 63 lower-case letters, digits and "-", with a letter or digit at each end'
    - name: holds12
      expression: variables.error6 == null
    - name: holds13
      expression: "!variables.holds12"
    - name: value6
      expression: "'spec.hostname \"' + variables.pod.spec.hostname + '\" ' + variables.error6"
    - name: denialsAtLine227
      expression: >-
        request.kind.kind != 'StatefulSet' ? (variables.pod.?spec.?hostname.orValue(dyn(null)) != '' ?
        (variables.pod.?spec.?hostname.orValue(null) != null ? (variables.holds13 ? '\n' + variables.value6 : '') : '')
        : '') : ''
    - name: error7
      expression: >-
        variables.pod.spec.subdomain.size() + variables.pod.spec.subdomain.findAll(r'[\x{10000}-\x{10FFFF}]').size() <=
        63 && variables.pod.spec.subdomain.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS
        label; use 1 to 63 lower-case letters, digits and "-", with a letter or digit at each end'
    - name: holds14
      expression: variables.error7 == null
    - name: holds15
      expression: "!variables.holds14"
    - name: value7
      expression: "'spec.subdomain \"' + variables.pod.spec.subdomain + '\" ' + variables.error7"
    - name: denialsAtLine228
      expression: >-
        request.kind.kind != 'StatefulSet' ? (variables.pod.?spec.?subdomain.orValue(dyn(null)) != '' ?
        (variables.pod.?spec.?subdomain.orValue(null) != null ? (variables.holds15 ? '\n' + variables.value7 : '') : '')
        : '') : ''
    - name: denialsAtLine229
      expression: >-
        [variables.pod.?spec.?hostAliases.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        Aliase, (Aliase.?ip.orValue(null) != null ? Aliase.ip : '') != '' ? [[Aliase.?ip.orValue(null) != null ?
        Aliase.ip : ''].map(text,
        text.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$') ||
        text.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3})$')
        ||
        text.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)(?::(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)){0,6})?::(?:(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){0,6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}))?$')
        && text.split(':').filter(group, group != '').size() + (text.contains('.') ? 1 : 0) < 8 ? dyn(null) : 'is not an
        IP address; write one such as 10.1.2.3 or 2001:db8::1')[0]].map(error, error != null ? '\n' + ('hostAliases[' +
        string(int(i)) + ']' + '.ip "' + (Aliase.?ip.orValue(null) != null ? Aliase.ip : '') + '" ' + error) : '')[0] :
        '').join()
    - name: denialsAtLine51
      expression: >-
        [variables.pod.?spec.?hostAliases.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        Aliase, [Aliase.?hostnames.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i2,
        hostname, [[hostname != null ? hostname : ''].map(text, text.size() +
        text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) : 'is not
        a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end of
        every part')[0]].map(error, error != null ? '\n' + ('hostAliases[' + string(int(i)) + '].hostnames' + '[' +
        string(int(i2)) + '] "' + (hostname != null ? hostname : '') + '" ' + error) : '')[0]).join()).join()
    - name: value8
      expression: >-
        (variables.pod.?spec.?dnsConfig.?nameservers.orValue(null) != null ? variables.pod.spec.dnsConfig.nameservers :
        []).size()
    - name: holds16
      expression: variables.value8 == 0
    - name: denialsAtLine52
      expression: >-
        variables.pod.?spec.?dnsPolicy.orValue(dyn(null)) == 'None' ? (variables.holds16 ? '\n' + 'dnsPolicy "None"
        leaves the Pod without a name server; add dnsConfig.nameservers' : '') : ''
    - name: holds17
      expression: 3 < variables.value8
    - name: value9
      expression: string(variables.value8)
    - name: value10
      expression: "'dnsConfig.nameservers has ' + variables.value9 + ' entries; keep at most 3'"
    - name: denialsAtLine55
      expression: "variables.holds17 ? '\\n' + variables.value10 : ''"
    - name: denialsAtLine512
      expression: >-
        [variables.pod.?spec.?dnsConfig.?nameservers.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, nameserver, [[nameserver != null ? nameserver : ''].map(text,
        text.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$') ||
        text.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3})$')
        ||
        text.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)(?::(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)){0,6})?::(?:(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){0,6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}))?$')
        && text.split(':').filter(group, group != '').size() + (text.contains('.') ? 1 : 0) < 8 ? dyn(null) : 'is not an
        IP address; write one such as 10.1.2.3 or 2001:db8::1')[0]].map(error, error != null ? '\n' +
        ('dnsConfig.nameservers[' + string(int(i)) + '] "' + (nameserver != null ? nameserver : '') + '" ' + error) :
        '')[0]).join()
    - name: value11
      expression: >-
        (variables.pod.?spec.?dnsConfig.?searches.orValue(null) != null ? variables.pod.spec.dnsConfig.searches :
        []).size()
    - name: holds18
      expression: 32 < variables.value11
    - name: items
      expression: >-
        [variables.pod.?spec.?dnsConfig.?searches.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(searche, searche != null ? searche : '')
    - name: value12
      expression: variables.items.join(' ')
    - name: value13
      expression: variables.value12.size() + variables.value12.findAll(r'[\x{10000}-\x{10FFFF}]').size()
    - name: holds19
      expression: 2048 < variables.value13
    - name: holds20
      expression: variables.holds18 || variables.holds19
    - name: denialsAtLine60
      expression: >-
        variables.holds20 ? '\n' + 'dnsConfig.searches is too long; keep at most 32 domains, of 2048 characters in all'
        : ''
    - name: denialsAtLine513
      expression: >-
        [variables.pod.?spec.?dnsConfig.?searches.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, searche, [[searche != null ? searche : ''].map(domain, domain.size() +
        domain.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= (domain.endsWith('.') ? 254 : 253) &&
        domain.matches(r'^(?:\.|_?[0-9a-z](?:[\-0-9_a-z]*[0-9a-z])?(?:\._?[0-9a-z](?:[\-0-9_a-z]*[0-9a-z])?)*\.?)$') ?
        dyn(null) : 'is not a search domain; write a lower-case DNS name such as svc.cluster.local')[0]].map(error,
        error != null ? '\n' + ('dnsConfig.searches[' + string(int(i)) + '] "' + (searche != null ? searche : '') + '" '
        + error) : '')[0]).join()
    - name: denialsAtLine65
      expression: >-
        [variables.pod.?spec.?dnsConfig.?options.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, option, (option.?name.orValue(null) != null ? option.name : '') == '' ? '\n' +
        ('dnsConfig.options[' + string(int(i)) + '] has no name; add one') : '').join()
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
        !variables.onlyRemovesFinalizers ? [variables.denialsAtLine22, variables.denialsAtLine222,
        variables.denialsAtLine223, variables.denialsAtLine224, variables.denialsAtLine225, variables.denialsAtLine226,
        variables.denialsAtLine227, variables.denialsAtLine228, variables.denialsAtLine229, variables.denialsAtLine51,
        variables.denialsAtLine52, variables.denialsAtLine55, variables.denialsAtLine512, variables.denialsAtLine60,
        variables.denialsAtLine513, variables.denialsAtLine65].join() : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-pod-settings
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-pod-settings
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-pod-settings
  validationActions:
    - Deny
    - Audit
