# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-pss-host-probes-enforced
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: "Baseline, from v1.34: no probe or lifecycle hook names a host."
    source: policies-src/pod-security/pss-host-probes/policy.ts
spec:
  failurePolicy: Fail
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
    - name: oldPodTemplate
      expression: >-
        variables.kind == 'Pod' ? null : variables.kind == 'batch/CronJob' ?
        oldObject.?spec.?jobTemplate.?spec.?template.orValue(dyn(null)) : oldObject.?spec.?template.orValue(dyn(null))
    - name: oldPod
      expression: >-
        variables.kind == 'Pod' || oldObject == null ? oldObject : {'metadata': [{'name':
        oldObject.?metadata.?name.orValue(dyn(null)), 'namespace':
        oldObject.?metadata.?namespace.orValue(dyn(null))}].map(over,
        dyn([dyn((variables.oldPodTemplate.?metadata.orValue(null) != null ? variables.oldPodTemplate.metadata :
        {}).transformMap(key, value, !(key in over), value)), dyn(over)].transformMapEntry(index, part, part)))[0],
        'spec': variables.oldPodTemplate.?spec.orValue(dyn(null))}
    - name: parameters
      expression: "dyn({'where': dyn('enforced'), 'version': dyn('latest')})"
    - name: initContainers
      expression: >-
        variables.pod.?spec.?initContainers.orValue(null) != null ? variables.pod.spec.initContainers : []
    - name: containers
      expression: "variables.pod.?spec.?containers.orValue(null) != null ? variables.pod.spec.containers : []"
    - name: ephemeralContainers
      expression: >-
        variables.pod.?spec.?ephemeralContainers.orValue(null) != null ? variables.pod.spec.ephemeralContainers : []
    - name: allContainers
      expression: variables.initContainers + variables.containers + variables.ephemeralContainers
    - name: items
      expression: >-
        variables.allContainers.map(Container, (Container.?name.orValue(null) != null ? Container.name : '') + '=' +
        (Container.?image.orValue(null) != null ? Container.image : ''))
    - name: imagesOf
      expression: variables.items.join(' ')
    - name: initContainers2
      expression: >-
        variables.oldPod.?spec.?initContainers.orValue(null) != null ? variables.oldPod.spec.initContainers : []
    - name: containers2
      expression: >-
        variables.oldPod.?spec.?containers.orValue(null) != null ? variables.oldPod.spec.containers : []
    - name: ephemeralContainers2
      expression: >-
        variables.oldPod.?spec.?ephemeralContainers.orValue(null) != null ? variables.oldPod.spec.ephemeralContainers :
        []
    - name: allContainers2
      expression: variables.initContainers2 + variables.containers2 + variables.ephemeralContainers2
    - name: items2
      expression: >-
        variables.allContainers2.map(Container, (Container.?name.orValue(null) != null ? Container.name : '') + '=' +
        (Container.?image.orValue(null) != null ? Container.image : ''))
    - name: imagesOf2
      expression: variables.items2.join(' ')
    - name: holds
      expression: variables.imagesOf == variables.imagesOf2
    - name: hasSameImages
      expression: variables.oldPod != null && variables.holds
    - name: holds2
      expression: request.kind.kind == 'Pod' && request.operation == 'UPDATE' && variables.hasSameImages
    - name: appliesAt
      expression: >-
        [variables.parameters.version.matches(r'^v1\.[1-9]?\d$') ? dyn([[double('Infinity')] +
        [dyn([[[variables.parameters.version.matches(r'[\x{10000}-\x{10FFFF}]') ?
        variables.parameters.version.split('').map(part, part < '\U00010000' ? part : part + '\ufffd').join() :
        variables.parameters.version].map(units, units.substring(units.size() < 3 ? units.size() : 3))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0].find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        numeral.matches(r'^[+-]?(Infinity|(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?)$') ? [numeral.matches(r'[eE]\+?\d') ?
        [numeral.find(r'\d+$')].map(exponent, double(numeral.find('^[^eE]+')) * (double(exponent) > 308.0 ?
        double('Infinity') : double('1e' + exponent)))[0] : 0.0].map(estimate, estimate in [double('Infinity'),
        double('-Infinity')] ? estimate : double(numeral))[0] : numeral.matches('^0[xX][0-9a-fA-F]+$') ? double('0x' +
        numeral.substring(2) + 'p0') : numeral.matches('^0[oO][0-7]+$') ? [numeral.substring(2)].map(digits,
        digits.split('').transformList(index, digit, double(digit) * double('0x1p' + string((digits.size() - index - 1)
        * 3))).sum())[0] : numeral.matches('^0[bB][01]+$') ? [numeral.substring(2)].map(digits,
        digits.split('').transformList(index, digit, double(digit) * double('0x1p' + string((digits.size() - index - 1)
        * 1))).sum())[0] : numeral == '' ? 0.0 : double('NaN'))[0]), dyn(34)].map(item, double(item))].map(numbers,
        numbers.all(item, item == item) ? numbers.min() : double('NaN'))[0]) : 34].map(minor, minor == minor && 34 <=
        minor && minor < 35)[0]
    - name: standardName
      expression: >-
        'Pod Security level ' + 'baseline' + (variables.parameters.version.matches(r'^v1\.[1-9]?\d$') ? ':' +
        variables.parameters.version : '')
    - name: value
      expression: "variables.appliesAt ? dyn(variables.standardName) : null"
    - name: LEVELS
      expression: "['privileged', 'baseline', 'restricted']"
    - name: knownNamespace
      expression: dyn(namespaceObject)
    - name: podsecuritykubernetesioenforce
      expression: >-
        [variables.knownNamespace.?metadata.?labels[?'pod-security.kubernetes.io/enforce'].orValue(dyn(null))].map(given,
        given != null ? given : 'privileged')[0]
    - name: holds3
      expression: variables.podsecuritykubernetesioenforce in variables.LEVELS
    - name: value2
      expression: "variables.holds3 ? variables.podsecuritykubernetesioenforce : 'restricted'"
    - name: podsecuritykubernetesioenforceversion
      expression: >-
        [variables.knownNamespace.?metadata.?labels[?'pod-security.kubernetes.io/enforce-version'].orValue(dyn(null))].map(given,
        given != null ? given : 'latest')[0]
    - name: value3
      expression: >-
        dyn({'mode': dyn('enforce'), 'level': variables.value2, 'version':
        variables.podsecuritykubernetesioenforceversion})
    - name: podsecuritykubernetesiowarn
      expression: >-
        [variables.knownNamespace.?metadata.?labels[?'pod-security.kubernetes.io/warn'].orValue(dyn(null))].map(given,
        given != null ? given : variables.podsecuritykubernetesioenforce)[0]
    - name: labels
      expression: variables.knownNamespace.?metadata.?labels.orValue(dyn(null))
    - name: podsecuritykubernetesiowarn2
      expression: variables.labels[?'pod-security.kubernetes.io/warn'].orValue(dyn(null))
    - name: holds4
      expression: variables.podsecuritykubernetesiowarn2 == null
    - name: value4
      expression: "variables.holds4 ? variables.podsecuritykubernetesioenforceversion : 'latest'"
    - name: podsecuritykubernetesiowarnversion
      expression: >-
        [variables.knownNamespace.?metadata.?labels[?'pod-security.kubernetes.io/warn-version'].orValue(dyn(null))].map(given,
        given != null ? given : variables.value4)[0]
    - name: value5
      expression: >-
        dyn({'mode': dyn('warn'), 'level': variables.podsecuritykubernetesiowarn, 'version':
        variables.podsecuritykubernetesiowarnversion})
    - name: podsecuritykubernetesioaudit
      expression: >-
        [variables.knownNamespace.?metadata.?labels[?'pod-security.kubernetes.io/audit'].orValue(dyn(null))].map(given,
        given != null ? given : 'privileged')[0]
    - name: podsecuritykubernetesioauditversion
      expression: >-
        [variables.knownNamespace.?metadata.?labels[?'pod-security.kubernetes.io/audit-version'].orValue(dyn(null))].map(given,
        given != null ? given : 'latest')[0]
    - name: value6
      expression: >-
        dyn({'mode': dyn('audit'), 'level': variables.podsecuritykubernetesioaudit, 'version':
        variables.podsecuritykubernetesioauditversion})
    - name: modeSettings
      expression: "[variables.value3, variables.value5, variables.value6]"
    - name: items3
      expression: >-
        variables.modeSettings.filter(Setting, (Setting.level == 'restricted' || Setting.level == 'baseline') &&
        [Setting.version.matches(r'^v1\.[1-9]?\d$') ? dyn([[double('Infinity')] +
        [dyn([[[Setting.version.matches(r'[\x{10000}-\x{10FFFF}]') ? Setting.version.split('').map(part, part <
        '\U00010000' ? part : part + '\ufffd').join() : Setting.version].map(units, units.substring(units.size() < 3 ?
        units.size() : 3))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0].find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        numeral.matches(r'^[+-]?(Infinity|(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?)$') ? [numeral.matches(r'[eE]\+?\d') ?
        [numeral.find(r'\d+$')].map(exponent, double(numeral.find('^[^eE]+')) * (double(exponent) > 308.0 ?
        double('Infinity') : double('1e' + exponent)))[0] : 0.0].map(estimate, estimate in [double('Infinity'),
        double('-Infinity')] ? estimate : double(numeral))[0] : numeral.matches('^0[xX][0-9a-fA-F]+$') ? double('0x' +
        numeral.substring(2) + 'p0') : numeral.matches('^0[oO][0-7]+$') ? [numeral.substring(2)].map(digits,
        digits.split('').transformList(index, digit, double(digit) * double('0x1p' + string((digits.size() - index - 1)
        * 3))).sum())[0] : numeral.matches('^0[bB][01]+$') ? [numeral.substring(2)].map(digits,
        digits.split('').transformList(index, digit, double(digit) * double('0x1p' + string((digits.size() - index - 1)
        * 1))).sum())[0] : numeral == '' ? 0.0 : double('NaN'))[0]), dyn(34)].map(item, double(item))].map(numbers,
        numbers.all(item, item == item) ? numbers.min() : double('NaN'))[0]) : 34].map(minor, minor == minor && 34 <=
        minor && minor < 35)[0])
    - name: first
      expression: dyn(variables.items3)[?0].orValue(dyn(null))
    - name: holds5
      expression: variables.first == null
    - name: holds6
      expression: variables.first.mode == 'enforce'
    - name: holds7
      expression: variables.holds6 == (variables.parameters.where == 'enforced')
    - name: holds8
      expression: "!variables.holds7"
    - name: holds9
      expression: variables.holds5 || variables.holds8
    - name: standardName2
      expression: >-
        'Pod Security level ' + variables.first.level + (variables.first.version.matches(r'^v1\.[1-9]?\d$') ? ':' +
        variables.first.version : '')
    - name: namespaceOf
      expression: >-
        (variables.pod.?metadata.?namespace.orValue(null) != null ? variables.pod.metadata.namespace : '') == '' ?
        'default' : variables.pod.?metadata.?namespace.orValue(null) != null ? variables.pod.metadata.namespace : ''
    - name: value7
      expression: >-
        variables.standardName2 + ' (' + variables.first.mode + ' mode of namespace "' + variables.namespaceOf + '")'
    - name: value8
      expression: "variables.holds9 ? dyn(null) : variables.value7"
    - name: value9
      expression: "variables.parameters.where == 'everywhere' ? variables.value : variables.value8"
    - name: standard
      expression: "variables.holds2 ? null : variables.value9"
    - name: holds10
      expression: variables.standard == null
    - name: holds11
      expression: "!variables.holds10"
    - name: denialsAtLine69
      expression: >-
        variables.holds11 ? variables.allContainers.map(Container, [{'field': dyn('livenessProbe'), 'handler':
        Container.?livenessProbe.orValue(dyn(null))}, {'field': dyn('readinessProbe'), 'handler':
        Container.?readinessProbe.orValue(dyn(null))}, {'field': dyn('startupProbe'), 'handler':
        Container.?startupProbe.orValue(dyn(null))}, {'field': dyn('lifecycle.postStart'), 'handler':
        Container.?lifecycle.?postStart.orValue(dyn(null))}, {'field': dyn('lifecycle.preStop'), 'handler':
        Container.?lifecycle.?preStop.orValue(dyn(null))}].map(handler, ['httpGet', 'tcpSocket'].map(action,
        (handler.?handler[?action].?host.orValue(null) != null ? handler.handler[action].host : '') != '' ? '\n' +
        ('container "' + (Container.?name.orValue(null) != null ? Container.name : '') + '" sets ' + handler.field + '.'
        + action + '.host to "' + (handler.?handler[?action].?host.orValue(null) != null ? handler.handler[action].host
        : '') + '", which ' + variables.standard + ' forbids; remove it, so that the Pod\'s own address is used') :
        '').join()).join()).join() : ''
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
      expression: "!variables.onlyRemovesFinalizers ? variables.denialsAtLine69 : ''"
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks pss-host-probes
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-pss-host-probes-enforced
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-pss-host-probes-enforced
  validationActions:
    - Deny
    - Audit
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-pss-host-probes-warned
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: "Baseline, from v1.34: no probe or lifecycle hook names a host."
    source: policies-src/pod-security/pss-host-probes/policy.ts
spec:
  failurePolicy: Fail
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
    - name: oldPodTemplate
      expression: >-
        variables.kind == 'Pod' ? null : variables.kind == 'batch/CronJob' ?
        oldObject.?spec.?jobTemplate.?spec.?template.orValue(dyn(null)) : oldObject.?spec.?template.orValue(dyn(null))
    - name: oldPod
      expression: >-
        variables.kind == 'Pod' || oldObject == null ? oldObject : {'metadata': [{'name':
        oldObject.?metadata.?name.orValue(dyn(null)), 'namespace':
        oldObject.?metadata.?namespace.orValue(dyn(null))}].map(over,
        dyn([dyn((variables.oldPodTemplate.?metadata.orValue(null) != null ? variables.oldPodTemplate.metadata :
        {}).transformMap(key, value, !(key in over), value)), dyn(over)].transformMapEntry(index, part, part)))[0],
        'spec': variables.oldPodTemplate.?spec.orValue(dyn(null))}
    - name: parameters
      expression: "dyn({'where': dyn('warned'), 'version': dyn('latest')})"
    - name: initContainers
      expression: >-
        variables.pod.?spec.?initContainers.orValue(null) != null ? variables.pod.spec.initContainers : []
    - name: containers
      expression: "variables.pod.?spec.?containers.orValue(null) != null ? variables.pod.spec.containers : []"
    - name: ephemeralContainers
      expression: >-
        variables.pod.?spec.?ephemeralContainers.orValue(null) != null ? variables.pod.spec.ephemeralContainers : []
    - name: allContainers
      expression: variables.initContainers + variables.containers + variables.ephemeralContainers
    - name: items
      expression: >-
        variables.allContainers.map(Container, (Container.?name.orValue(null) != null ? Container.name : '') + '=' +
        (Container.?image.orValue(null) != null ? Container.image : ''))
    - name: imagesOf
      expression: variables.items.join(' ')
    - name: initContainers2
      expression: >-
        variables.oldPod.?spec.?initContainers.orValue(null) != null ? variables.oldPod.spec.initContainers : []
    - name: containers2
      expression: >-
        variables.oldPod.?spec.?containers.orValue(null) != null ? variables.oldPod.spec.containers : []
    - name: ephemeralContainers2
      expression: >-
        variables.oldPod.?spec.?ephemeralContainers.orValue(null) != null ? variables.oldPod.spec.ephemeralContainers :
        []
    - name: allContainers2
      expression: variables.initContainers2 + variables.containers2 + variables.ephemeralContainers2
    - name: items2
      expression: >-
        variables.allContainers2.map(Container, (Container.?name.orValue(null) != null ? Container.name : '') + '=' +
        (Container.?image.orValue(null) != null ? Container.image : ''))
    - name: imagesOf2
      expression: variables.items2.join(' ')
    - name: holds
      expression: variables.imagesOf == variables.imagesOf2
    - name: hasSameImages
      expression: variables.oldPod != null && variables.holds
    - name: holds2
      expression: request.kind.kind == 'Pod' && request.operation == 'UPDATE' && variables.hasSameImages
    - name: appliesAt
      expression: >-
        [variables.parameters.version.matches(r'^v1\.[1-9]?\d$') ? dyn([[double('Infinity')] +
        [dyn([[[variables.parameters.version.matches(r'[\x{10000}-\x{10FFFF}]') ?
        variables.parameters.version.split('').map(part, part < '\U00010000' ? part : part + '\ufffd').join() :
        variables.parameters.version].map(units, units.substring(units.size() < 3 ? units.size() : 3))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0].find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        numeral.matches(r'^[+-]?(Infinity|(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?)$') ? [numeral.matches(r'[eE]\+?\d') ?
        [numeral.find(r'\d+$')].map(exponent, double(numeral.find('^[^eE]+')) * (double(exponent) > 308.0 ?
        double('Infinity') : double('1e' + exponent)))[0] : 0.0].map(estimate, estimate in [double('Infinity'),
        double('-Infinity')] ? estimate : double(numeral))[0] : numeral.matches('^0[xX][0-9a-fA-F]+$') ? double('0x' +
        numeral.substring(2) + 'p0') : numeral.matches('^0[oO][0-7]+$') ? [numeral.substring(2)].map(digits,
        digits.split('').transformList(index, digit, double(digit) * double('0x1p' + string((digits.size() - index - 1)
        * 3))).sum())[0] : numeral.matches('^0[bB][01]+$') ? [numeral.substring(2)].map(digits,
        digits.split('').transformList(index, digit, double(digit) * double('0x1p' + string((digits.size() - index - 1)
        * 1))).sum())[0] : numeral == '' ? 0.0 : double('NaN'))[0]), dyn(34)].map(item, double(item))].map(numbers,
        numbers.all(item, item == item) ? numbers.min() : double('NaN'))[0]) : 34].map(minor, minor == minor && 34 <=
        minor && minor < 35)[0]
    - name: standardName
      expression: >-
        'Pod Security level ' + 'baseline' + (variables.parameters.version.matches(r'^v1\.[1-9]?\d$') ? ':' +
        variables.parameters.version : '')
    - name: value
      expression: "variables.appliesAt ? dyn(variables.standardName) : null"
    - name: LEVELS
      expression: "['privileged', 'baseline', 'restricted']"
    - name: knownNamespace
      expression: dyn(namespaceObject)
    - name: podsecuritykubernetesioenforce
      expression: >-
        [variables.knownNamespace.?metadata.?labels[?'pod-security.kubernetes.io/enforce'].orValue(dyn(null))].map(given,
        given != null ? given : 'privileged')[0]
    - name: holds3
      expression: variables.podsecuritykubernetesioenforce in variables.LEVELS
    - name: value2
      expression: "variables.holds3 ? variables.podsecuritykubernetesioenforce : 'restricted'"
    - name: podsecuritykubernetesioenforceversion
      expression: >-
        [variables.knownNamespace.?metadata.?labels[?'pod-security.kubernetes.io/enforce-version'].orValue(dyn(null))].map(given,
        given != null ? given : 'latest')[0]
    - name: value3
      expression: >-
        dyn({'mode': dyn('enforce'), 'level': variables.value2, 'version':
        variables.podsecuritykubernetesioenforceversion})
    - name: podsecuritykubernetesiowarn
      expression: >-
        [variables.knownNamespace.?metadata.?labels[?'pod-security.kubernetes.io/warn'].orValue(dyn(null))].map(given,
        given != null ? given : variables.podsecuritykubernetesioenforce)[0]
    - name: labels
      expression: variables.knownNamespace.?metadata.?labels.orValue(dyn(null))
    - name: podsecuritykubernetesiowarn2
      expression: variables.labels[?'pod-security.kubernetes.io/warn'].orValue(dyn(null))
    - name: holds4
      expression: variables.podsecuritykubernetesiowarn2 == null
    - name: value4
      expression: "variables.holds4 ? variables.podsecuritykubernetesioenforceversion : 'latest'"
    - name: podsecuritykubernetesiowarnversion
      expression: >-
        [variables.knownNamespace.?metadata.?labels[?'pod-security.kubernetes.io/warn-version'].orValue(dyn(null))].map(given,
        given != null ? given : variables.value4)[0]
    - name: value5
      expression: >-
        dyn({'mode': dyn('warn'), 'level': variables.podsecuritykubernetesiowarn, 'version':
        variables.podsecuritykubernetesiowarnversion})
    - name: podsecuritykubernetesioaudit
      expression: >-
        [variables.knownNamespace.?metadata.?labels[?'pod-security.kubernetes.io/audit'].orValue(dyn(null))].map(given,
        given != null ? given : 'privileged')[0]
    - name: podsecuritykubernetesioauditversion
      expression: >-
        [variables.knownNamespace.?metadata.?labels[?'pod-security.kubernetes.io/audit-version'].orValue(dyn(null))].map(given,
        given != null ? given : 'latest')[0]
    - name: value6
      expression: >-
        dyn({'mode': dyn('audit'), 'level': variables.podsecuritykubernetesioaudit, 'version':
        variables.podsecuritykubernetesioauditversion})
    - name: modeSettings
      expression: "[variables.value3, variables.value5, variables.value6]"
    - name: items3
      expression: >-
        variables.modeSettings.filter(Setting, (Setting.level == 'restricted' || Setting.level == 'baseline') &&
        [Setting.version.matches(r'^v1\.[1-9]?\d$') ? dyn([[double('Infinity')] +
        [dyn([[[Setting.version.matches(r'[\x{10000}-\x{10FFFF}]') ? Setting.version.split('').map(part, part <
        '\U00010000' ? part : part + '\ufffd').join() : Setting.version].map(units, units.substring(units.size() < 3 ?
        units.size() : 3))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0].find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        numeral.matches(r'^[+-]?(Infinity|(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?)$') ? [numeral.matches(r'[eE]\+?\d') ?
        [numeral.find(r'\d+$')].map(exponent, double(numeral.find('^[^eE]+')) * (double(exponent) > 308.0 ?
        double('Infinity') : double('1e' + exponent)))[0] : 0.0].map(estimate, estimate in [double('Infinity'),
        double('-Infinity')] ? estimate : double(numeral))[0] : numeral.matches('^0[xX][0-9a-fA-F]+$') ? double('0x' +
        numeral.substring(2) + 'p0') : numeral.matches('^0[oO][0-7]+$') ? [numeral.substring(2)].map(digits,
        digits.split('').transformList(index, digit, double(digit) * double('0x1p' + string((digits.size() - index - 1)
        * 3))).sum())[0] : numeral.matches('^0[bB][01]+$') ? [numeral.substring(2)].map(digits,
        digits.split('').transformList(index, digit, double(digit) * double('0x1p' + string((digits.size() - index - 1)
        * 1))).sum())[0] : numeral == '' ? 0.0 : double('NaN'))[0]), dyn(34)].map(item, double(item))].map(numbers,
        numbers.all(item, item == item) ? numbers.min() : double('NaN'))[0]) : 34].map(minor, minor == minor && 34 <=
        minor && minor < 35)[0])
    - name: first
      expression: dyn(variables.items3)[?0].orValue(dyn(null))
    - name: holds5
      expression: variables.first == null
    - name: holds6
      expression: variables.first.mode == 'enforce'
    - name: holds7
      expression: variables.holds6 == (variables.parameters.where == 'enforced')
    - name: holds8
      expression: "!variables.holds7"
    - name: holds9
      expression: variables.holds5 || variables.holds8
    - name: standardName2
      expression: >-
        'Pod Security level ' + variables.first.level + (variables.first.version.matches(r'^v1\.[1-9]?\d$') ? ':' +
        variables.first.version : '')
    - name: namespaceOf
      expression: >-
        (variables.pod.?metadata.?namespace.orValue(null) != null ? variables.pod.metadata.namespace : '') == '' ?
        'default' : variables.pod.?metadata.?namespace.orValue(null) != null ? variables.pod.metadata.namespace : ''
    - name: value7
      expression: >-
        variables.standardName2 + ' (' + variables.first.mode + ' mode of namespace "' + variables.namespaceOf + '")'
    - name: value8
      expression: "variables.holds9 ? dyn(null) : variables.value7"
    - name: value9
      expression: "variables.parameters.where == 'everywhere' ? variables.value : variables.value8"
    - name: standard
      expression: "variables.holds2 ? null : variables.value9"
    - name: holds10
      expression: variables.standard == null
    - name: holds11
      expression: "!variables.holds10"
    - name: denialsAtLine69
      expression: >-
        variables.holds11 ? variables.allContainers.map(Container, [{'field': dyn('livenessProbe'), 'handler':
        Container.?livenessProbe.orValue(dyn(null))}, {'field': dyn('readinessProbe'), 'handler':
        Container.?readinessProbe.orValue(dyn(null))}, {'field': dyn('startupProbe'), 'handler':
        Container.?startupProbe.orValue(dyn(null))}, {'field': dyn('lifecycle.postStart'), 'handler':
        Container.?lifecycle.?postStart.orValue(dyn(null))}, {'field': dyn('lifecycle.preStop'), 'handler':
        Container.?lifecycle.?preStop.orValue(dyn(null))}].map(handler, ['httpGet', 'tcpSocket'].map(action,
        (handler.?handler[?action].?host.orValue(null) != null ? handler.handler[action].host : '') != '' ? '\n' +
        ('container "' + (Container.?name.orValue(null) != null ? Container.name : '') + '" sets ' + handler.field + '.'
        + action + '.host to "' + (handler.?handler[?action].?host.orValue(null) != null ? handler.handler[action].host
        : '') + '", which ' + variables.standard + ' forbids; remove it, so that the Pod\'s own address is used') :
        '').join()).join()).join() : ''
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
      expression: "!variables.onlyRemovesFinalizers ? variables.denialsAtLine69 : ''"
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks pss-host-probes
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-pss-host-probes-warned
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-pss-host-probes-warned
  validationActions:
    - Warn
    - Audit
