# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-env
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: Each environment variable has a valid name and one valid source.
    source: policies-src/validation/valid-env/policy.ts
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
    - name: denialsAtLine22
      expression: >-
        variables.allContainers.map(container, [container.?env.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, item, (item.?name.orValue(null) != null ? item.name : '') != '' ?
        [[item.?name.orValue(null) != null ? item.name : ''].map(name, name.matches('^[ -<>-~]+$') ? dyn(null) : 'is not
        a variable name; use printable ASCII other than "="')[0]].map(error, error != null ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": env[' + string(int(i)) + ']' + '.name "' +
        (item.?name.orValue(null) != null ? item.name : '') + '" ' + error) : '')[0] : '').join()).join()
    - name: denialsAtLine59
      expression: >-
        variables.allContainers.map(container, [container.?env.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(item, item.?valueFrom.orValue(null) != null ? ((item.?value.orValue(null) != null ? item.value : '')
        != '' ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": env "' +
        (item.?name.orValue(null) != null ? item.name : '') + '"' + ' sets value and valueFrom; keep only one') : '') :
        '').join()).join()
    - name: VALUE_SOURCES
      expression: "['configMapKeyRef', 'secretKeyRef', 'fieldRef', 'resourceFieldRef']"
    - name: denialsAtLine36
      expression: >-
        variables.allContainers.map(container, [container.?env.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(item, item.?valueFrom.orValue(null) != null ? (variables.VALUE_SOURCES.filter(key,
        item.?valueFrom[?key].orValue(null) != null).size() == 0 ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": env "' + (item.?name.orValue(null) != null ?
        item.name : '') + '"' + ': valueFrom' + ' needs one of configMapKeyRef, secretKeyRef, fieldRef,
        resourceFieldRef; add one') : '') : '').join()).join()
    - name: denialsAtLine37
      expression: >-
        variables.allContainers.map(container, [container.?env.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(item, item.?valueFrom.orValue(null) != null ? [variables.VALUE_SOURCES.filter(key,
        item.?valueFrom[?key].orValue(null) != null)].map(chosen, 1 < chosen.size() ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": env "' + (item.?name.orValue(null) != null ?
        item.name : '') + '"' + ': valueFrom' + ' sets ' + chosen.join(' and ') + '; keep only one') : '')[0] :
        '').join()).join()
    - name: denialsAtLine222
      expression: >-
        variables.allContainers.map(container, [container.?env.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(item, item.?valueFrom.orValue(null) != null ?
        (item.?valueFrom.?fieldRef.?apiVersion.orValue(dyn(null)) != '' ?
        (item.?valueFrom.?fieldRef.?apiVersion.orValue(null) != null ? [item.valueFrom.fieldRef.apiVersion == 'v1' ?
        dyn(null) : 'is not a version of Pod; write v1, or leave it out'].map(error, error != null ? '\n' + ('container
        "' + (container.?name.orValue(null) != null ? container.name : '') + '": env "' + (item.?name.orValue(null) !=
        null ? item.name : '') + '"' + ': ' + 'fieldRef' + '.apiVersion "' + item.valueFrom.fieldRef.apiVersion + '" ' +
        error) : '')[0] : '') : '') : '').join()).join()
    - name: FIELD_PATHS
      expression: >-
        ['metadata.name', 'metadata.namespace', 'metadata.uid', 'spec.nodeName', 'spec.serviceAccountName',
        'status.hostIP', 'status.hostIPs', 'status.podIP', 'status.podIPs']
    - name: denialsAtLine223
      expression: >-
        variables.allContainers.map(container, [container.?env.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(item, item.?valueFrom.orValue(null) != null ? (item.?valueFrom.?fieldRef.orValue(null) == null ||
        (item.?valueFrom.?fieldRef.?fieldPath.orValue(null) != null ? item.valueFrom.fieldRef.fieldPath : '') != '' ?
        [item.?valueFrom.?fieldRef.orValue(null) == null ? null : item.?valueFrom.?fieldRef.?fieldPath.orValue(null) !=
        null ? item.valueFrom.fieldRef.fieldPath : ''].map(value, value != null ?
        [value.matches('^metadata\\.(?:labels|annotations)\\[\'[^\\n\\r\\x{2028}\\x{2029}]*\'\\]$') ?
        [[[value.matches(r'[\x{10000}-\x{10FFFF}]') ? value.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : value].map(units, [[[value.indexOf('[\'')].map(at, at < 0 ? at : [value.substring(0,
        at)].map(whole, whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0])[0] + 2].map(at, at < 0 ?
        (units.size() + at < 0 ? 0 : units.size() + at) : units.size() < at ? units.size() : at)[0]].map(start,
        [units.size() + -2 < 0 ? 0 : units.size() + -2].map(end, start < end ? units.substring(start, end) :
        '')[0])[0])[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0]].map(key, [[value.startsWith('metadata.labels') ? key :
        key.lowerAscii()].map(text,
        text.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !text.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"')[0]].map(error, error == null ? dyn(null) : 'has a key that ' + error)[0])[0] : (value ==
        'spec.host' ? 'spec.nodeName' : value) in variables.FIELD_PATHS ? dyn(null) : 'is not on offer here; use
        metadata.name, metadata.namespace, metadata.uid, spec.nodeName, spec.serviceAccountName, status.hostIP,
        status.hostIPs, status.podIP, status.podIPs, metadata.labels[\'key\'] or
        metadata.annotations[\'key\']'].map(error, error != null ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": env "' + (item.?name.orValue(null) != null ?
        item.name : '') + '"' + ': ' + 'fieldRef' + '.fieldPath "' + value + '" ' + error) : '')[0] : '')[0] : '') :
        '').join()).join()
    - name: denialsAtLine33
      expression: >-
        variables.allContainers.map(container, [container.?env.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(item, item.?valueFrom.orValue(null) != null ? (item.?valueFrom.?resourceFieldRef.orValue(null) !=
        null ? (!(item.?valueFrom.?resourceFieldRef.?resource.orValue(null) != null ?
        item.valueFrom.resourceFieldRef.resource :
        '').matches(r'^(?:limits|requests)\.(?:(?:cpu|memory|ephemeral-storage)$|hugepages-)') ?
        ((item.?valueFrom.?resourceFieldRef.?resource.orValue(null) != null ? item.valueFrom.resourceFieldRef.resource :
        '') != '' ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": env "' +
        (item.?name.orValue(null) != null ? item.name : '') + '"' + ': ' + 'resourceFieldRef.resource "' +
        (item.?valueFrom.?resourceFieldRef.?resource.orValue(null) != null ? item.valueFrom.resourceFieldRef.resource :
        '') + '" is not on offer; write "limits." or "requests." and then cpu, memory, ephemeral-storage or
        hugepages-<size>') : '') : '') : '') : '').join()).join()
    - name: BINARY_DIVISORS
      expression: "[1024, 1048576, 1073741824, 1099511627776, 1125899906842624, 9007199254740991]"
    - name: DECIMAL_DIVISORS
      expression: "[1000, 1000000, 1000000000, 1000000000000, 1000000000000000, 9007199254740991]"
    - name: denialsAtLine40
      expression: >-
        variables.allContainers.map(container, [container.?env.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(item, item.?valueFrom.orValue(null) != null ? (item.?valueFrom.?resourceFieldRef.orValue(null) !=
        null ? ((item.?valueFrom.?resourceFieldRef.?resource.orValue(null) != null ?
        item.valueFrom.resourceFieldRef.resource :
        '').matches(r'^(?:limits|requests)\.(?:(?:cpu|memory|ephemeral-storage)$|hugepages-)') ?
        (item.?valueFrom.?resourceFieldRef.?divisor.orValue(null) != null ?
        [(item.?valueFrom.?resourceFieldRef.?resource.orValue(null) != null ? item.valueFrom.resourceFieldRef.resource :
        '').endsWith('.cpu')].map(holds, ![[[string(item.valueFrom.resourceFieldRef.divisor).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(milliUnits,
        (milliUnits != null ? milliUnits : 0) == 0 || milliUnits == 1000 ||
        !(type(item.valueFrom.resourceFieldRef.divisor) == string ? item.valueFrom.resourceFieldRef.divisor :
        [string(double(item.valueFrom.resourceFieldRef.divisor) + 0.0)].map(written,
        written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') + [written.find(r'[\d.]+').replace('.',
        '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) +
        digits : point < digits.size() ? digits.substring(0, point) + '.' + digits.substring(point) : (digits +
        '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf',
        'Inf').replace('Inf', 'Infinity'))[0]).matches(r'[Ee][+\-]?\d') && (holds && milliUnits == 1 || !holds &&
        [[[string(item.valueFrom.resourceFieldRef.divisor).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 0)[0] in ((type(item.valueFrom.resourceFieldRef.divisor) == string ?
        item.valueFrom.resourceFieldRef.divisor : [string(double(item.valueFrom.resourceFieldRef.divisor) +
        0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') +
        [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0
        ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]).endsWith('i') ? variables.BINARY_DIVISORS :
        variables.DECIMAL_DIVISORS)))[0] ? '\n' + ('container "' + (container.?name.orValue(null) != null ?
        container.name : '') + '": env "' + (item.?name.orValue(null) != null ? item.name : '') + '"' + ': ' +
        'resourceFieldRef.divisor ' + (type(item.valueFrom.resourceFieldRef.divisor) == string ?
        item.valueFrom.resourceFieldRef.divisor : [string(double(item.valueFrom.resourceFieldRef.divisor) +
        0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') +
        [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0
        ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]) + ' does not suit ' +
        (item.?valueFrom.?resourceFieldRef.?resource.orValue(null) != null ? item.valueFrom.resourceFieldRef.resource :
        '') + '; use ' + (holds ? '1 or 1m' : '1, or one unit such as 1k, 1M, 1Ki or 1Mi')) : '')[0] : '') : '') : '') :
        '').join()).join()
    - name: KEY_SOURCES
      expression: "['configMapKeyRef', 'secretKeyRef']"
    - name: denialsAtLine64
      expression: >-
        variables.allContainers.map(container, [container.?env.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(item, item.?valueFrom.orValue(null) != null ? variables.KEY_SOURCES.map(source,
        item.?valueFrom[?source].orValue(null) != null ? ((item.?valueFrom[?source].?name.orValue(null) != null ?
        item.valueFrom[source].name : '') == '' ? '\n' + ('container "' + (container.?name.orValue(null) != null ?
        container.name : '') + '": env "' + (item.?name.orValue(null) != null ? item.name : '') + '"' + ': ' + source +
        ' has no name; add one') : '') : '').join() : '').join()).join()
    - name: denialsAtLine224
      expression: >-
        variables.allContainers.map(container, [container.?env.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(item, item.?valueFrom.orValue(null) != null ? variables.KEY_SOURCES.map(source,
        item.?valueFrom[?source].?name.orValue(dyn(null)) != '' ? (item.?valueFrom[?source].?name.orValue(null) != null
        ? [[item.valueFrom[source].name].map(text, text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253
        && text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) : 'is
        not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end of
        every part')[0]].map(error, error != null ? '\n' + ('container "' + (container.?name.orValue(null) != null ?
        container.name : '') + '": env "' + (item.?name.orValue(null) != null ? item.name : '') + '"' + ': ' + source +
        '.name "' + item.valueFrom[source].name + '" ' + error) : '')[0] : '') : '').join() : '').join()).join()
    - name: denialsAtLine225
      expression: >-
        variables.allContainers.map(container, [container.?env.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(item, item.?valueFrom.orValue(null) != null ? variables.KEY_SOURCES.map(source,
        item.?valueFrom[?source].orValue(null) == null || (item.?valueFrom[?source].?key.orValue(null) != null ?
        item.valueFrom[source].key : '') != '' ? [item.?valueFrom[?source].orValue(null) == null ? null :
        item.?valueFrom[?source].?key.orValue(null) != null ? item.valueFrom[source].key : ''].map(value, value != null
        ? [value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 && value.matches(r'^[\-.0-9A-Z_a-z]+$')
        && value != '.' && !value.startsWith('..') ? dyn(null) : 'is not a valid key; use 1 to 253 letters, digits, "-",
        "_" and ".", other than "." and not starting with ".."'].map(error, error != null ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": env "' + (item.?name.orValue(null) != null ?
        item.name : '') + '"' + ': ' + source + '.key "' + value + '" ' + error) : '')[0] : '')[0] : '').join() :
        '').join()).join()
    - name: denialsAtLine226
      expression: >-
        variables.allContainers.map(container, [container.?envFrom.orValue(dyn(null))].map(given, given != null ? given
        : [])[0].transformList(i, item, item.?prefix.orValue(dyn(null)) != '' ? (item.?prefix.orValue(null) != null ?
        [item.prefix.matches('^[ -<>-~]+$') ? dyn(null) : 'is not a variable name; use printable ASCII other than
        "="'].map(error, error != null ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name
        : '') + '": envFrom[' + string(int(i)) + ']' + '.prefix "' + item.prefix + '" ' + error) : '')[0] : '') :
        '').join()).join()
    - name: BULK_SOURCES
      expression: "['configMapRef', 'secretRef']"
    - name: denialsAtLine362
      expression: >-
        variables.allContainers.map(container, [container.?envFrom.orValue(dyn(null))].map(given, given != null ? given
        : [])[0].transformList(i, item, variables.BULK_SOURCES.filter(key, item[?key].orValue(null) != null).size() == 0
        ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": envFrom[' +
        string(int(i)) + ']' + ' needs one of configMapRef, secretRef; add one') : '').join()).join()
    - name: denialsAtLine372
      expression: >-
        variables.allContainers.map(container, [container.?envFrom.orValue(dyn(null))].map(given, given != null ? given
        : [])[0].transformList(i, item, [variables.BULK_SOURCES.filter(key, item[?key].orValue(null) !=
        null)].map(chosen, 1 < chosen.size() ? '\n' + ('container "' + (container.?name.orValue(null) != null ?
        container.name : '') + '": envFrom[' + string(int(i)) + ']' + ' sets ' + chosen.join(' and ') + '; keep only
        one') : '')[0]).join()).join()
    - name: denialsAtLine78
      expression: >-
        variables.allContainers.map(container, [container.?envFrom.orValue(dyn(null))].map(given, given != null ? given
        : [])[0].transformList(i, item, variables.BULK_SOURCES.map(source, item[?source].orValue(null) != null ?
        ((item[?source].?name.orValue(null) != null ? item[source].name : '') == '' ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": envFrom[' + string(int(i)) + ']' + '.' +
        source + ' has no name; add one') : '') : '').join()).join()).join()
    - name: denialsAtLine227
      expression: >-
        variables.allContainers.map(container, [container.?envFrom.orValue(dyn(null))].map(given, given != null ? given
        : [])[0].transformList(i, item, variables.BULK_SOURCES.map(source, item[?source].?name.orValue(dyn(null)) != ''
        ? (item[?source].?name.orValue(null) != null ? [[item[source].name].map(name, [1 < name.size() +
        name.findAll(r'[\x{10000}-\x{10FFFF}]').size() && name.endsWith('-') ? [[name.matches(r'[\x{10000}-\x{10FFFF}]')
        ? name.split('').map(part, part < '\U00010000' ? part : part + '\ufffd').join() : name].map(units,
        units.substring(0, units.size() + -2 < 0 ? 0 : units.size() + -2))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0] + 'a' : name].map(text,
        text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) : 'is not
        a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end of
        every part')[0])[0]].map(error, error != null ? '\n' + ('container "' + (container.?name.orValue(null) != null ?
        container.name : '') + '": envFrom[' + string(int(i)) + ']' + '.' + source + '.name "' + item[source].name + '"
        ' + error) : '')[0] : '') : '').join()).join()).join()
    - name: variants
      expression: >-
        [{}, {'ephemeralContainers': variables.oldPod.?spec.?ephemeralContainers.orValue(null) != null ?
        variables.oldPod.spec.ephemeralContainers : []}, {'ephemeralContainers':
        dyn([(variables.oldPod.?spec.?ephemeralContainers.orValue(null) != null ?
        variables.oldPod.spec.ephemeralContainers : []).size()].map(earlier,
        (variables.pod.?spec.?ephemeralContainers.orValue(null) != null ? variables.pod.spec.ephemeralContainers :
        []).transformList(index, container, index >= earlier, container))[0]), 'initContainers': dyn([]), 'containers':
        dyn([])}, {'ephemeralContainers': dyn([]), 'initContainers': dyn([]), 'containers': dyn([])}].map(change,
        [{'spec': dyn([dyn(variables.pod.spec.transformMap(key, value, !(key in change), value)),
        dyn(change)].transformMapEntry(index, part, part))}].map(over, dyn([dyn(variables.pod.transformMap(key, value,
        !(key in over), value)), dyn(over)].transformMapEntry(index, part, part)))[0])
    - name: denialsOfEachAtLine22
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        [container.?env.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, item,
        (item.?name.orValue(null) != null ? item.name : '') != '' ? [[item.?name.orValue(null) != null ? item.name :
        ''].map(name, name.matches('^[ -<>-~]+$') ? dyn(null) : 'is not a variable name; use printable ASCII other than
        "="')[0]].map(error, error != null ? '\n' + ('container "' + (container.?name.orValue(null) != null ?
        container.name : '') + '": env[' + string(int(i)) + ']' + '.name "' + (item.?name.orValue(null) != null ?
        item.name : '') + '" ' + error) : '')[0] : '').join()).join())
    - name: denialsOfEachAtLine59
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        [container.?env.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item.?valueFrom.orValue(null) != null ? ((item.?value.orValue(null) != null ? item.value : '') != '' ? '\n' +
        ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": env "' +
        (item.?name.orValue(null) != null ? item.name : '') + '"' + ' sets value and valueFrom; keep only one') : '') :
        '').join()).join())
    - name: denialsOfEachAtLine36
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        [container.?env.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item.?valueFrom.orValue(null) != null ? (variables.VALUE_SOURCES.filter(key, item.?valueFrom[?key].orValue(null)
        != null).size() == 0 ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name : '') +
        '": env "' + (item.?name.orValue(null) != null ? item.name : '') + '"' + ': valueFrom' + ' needs one of
        configMapKeyRef, secretKeyRef, fieldRef, resourceFieldRef; add one') : '') : '').join()).join())
    - name: denialsOfEachAtLine37
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        [container.?env.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item.?valueFrom.orValue(null) != null ? [variables.VALUE_SOURCES.filter(key, item.?valueFrom[?key].orValue(null)
        != null)].map(chosen, 1 < chosen.size() ? '\n' + ('container "' + (container.?name.orValue(null) != null ?
        container.name : '') + '": env "' + (item.?name.orValue(null) != null ? item.name : '') + '"' + ': valueFrom' +
        ' sets ' + chosen.join(' and ') + '; keep only one') : '')[0] : '').join()).join())
    - name: denialsOfEachAtLine222
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        [container.?env.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item.?valueFrom.orValue(null) != null ? (item.?valueFrom.?fieldRef.?apiVersion.orValue(dyn(null)) != '' ?
        (item.?valueFrom.?fieldRef.?apiVersion.orValue(null) != null ? [item.valueFrom.fieldRef.apiVersion == 'v1' ?
        dyn(null) : 'is not a version of Pod; write v1, or leave it out'].map(error, error != null ? '\n' + ('container
        "' + (container.?name.orValue(null) != null ? container.name : '') + '": env "' + (item.?name.orValue(null) !=
        null ? item.name : '') + '"' + ': ' + 'fieldRef' + '.apiVersion "' + item.valueFrom.fieldRef.apiVersion + '" ' +
        error) : '')[0] : '') : '') : '').join()).join())
    - name: denialsOfEachAtLine223
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        [container.?env.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item.?valueFrom.orValue(null) != null ? (item.?valueFrom.?fieldRef.orValue(null) == null ||
        (item.?valueFrom.?fieldRef.?fieldPath.orValue(null) != null ? item.valueFrom.fieldRef.fieldPath : '') != '' ?
        [item.?valueFrom.?fieldRef.orValue(null) == null ? null : item.?valueFrom.?fieldRef.?fieldPath.orValue(null) !=
        null ? item.valueFrom.fieldRef.fieldPath : ''].map(value, value != null ?
        [value.matches('^metadata\\.(?:labels|annotations)\\[\'[^\\n\\r\\x{2028}\\x{2029}]*\'\\]$') ?
        [[[value.matches(r'[\x{10000}-\x{10FFFF}]') ? value.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : value].map(units, [[[value.indexOf('[\'')].map(at, at < 0 ? at : [value.substring(0,
        at)].map(whole, whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0])[0] + 2].map(at, at < 0 ?
        (units.size() + at < 0 ? 0 : units.size() + at) : units.size() < at ? units.size() : at)[0]].map(start,
        [units.size() + -2 < 0 ? 0 : units.size() + -2].map(end, start < end ? units.substring(start, end) :
        '')[0])[0])[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0]].map(key, [[value.startsWith('metadata.labels') ? key :
        key.lowerAscii()].map(text,
        text.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !text.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"')[0]].map(error, error == null ? dyn(null) : 'has a key that ' + error)[0])[0] : (value ==
        'spec.host' ? 'spec.nodeName' : value) in variables.FIELD_PATHS ? dyn(null) : 'is not on offer here; use
        metadata.name, metadata.namespace, metadata.uid, spec.nodeName, spec.serviceAccountName, status.hostIP,
        status.hostIPs, status.podIP, status.podIPs, metadata.labels[\'key\'] or
        metadata.annotations[\'key\']'].map(error, error != null ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": env "' + (item.?name.orValue(null) != null ?
        item.name : '') + '"' + ': ' + 'fieldRef' + '.fieldPath "' + value + '" ' + error) : '')[0] : '')[0] : '') :
        '').join()).join())
    - name: denialsOfEachAtLine33
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        [container.?env.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item.?valueFrom.orValue(null) != null ? (item.?valueFrom.?resourceFieldRef.orValue(null) != null ?
        (!(item.?valueFrom.?resourceFieldRef.?resource.orValue(null) != null ? item.valueFrom.resourceFieldRef.resource
        : '').matches(r'^(?:limits|requests)\.(?:(?:cpu|memory|ephemeral-storage)$|hugepages-)') ?
        ((item.?valueFrom.?resourceFieldRef.?resource.orValue(null) != null ? item.valueFrom.resourceFieldRef.resource :
        '') != '' ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": env "' +
        (item.?name.orValue(null) != null ? item.name : '') + '"' + ': ' + 'resourceFieldRef.resource "' +
        (item.?valueFrom.?resourceFieldRef.?resource.orValue(null) != null ? item.valueFrom.resourceFieldRef.resource :
        '') + '" is not on offer; write "limits." or "requests." and then cpu, memory, ephemeral-storage or
        hugepages-<size>') : '') : '') : '') : '').join()).join())
    - name: denialsOfEachAtLine40
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        [container.?env.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item.?valueFrom.orValue(null) != null ? (item.?valueFrom.?resourceFieldRef.orValue(null) != null ?
        ((item.?valueFrom.?resourceFieldRef.?resource.orValue(null) != null ? item.valueFrom.resourceFieldRef.resource :
        '').matches(r'^(?:limits|requests)\.(?:(?:cpu|memory|ephemeral-storage)$|hugepages-)') ?
        (item.?valueFrom.?resourceFieldRef.?divisor.orValue(null) != null ?
        [(item.?valueFrom.?resourceFieldRef.?resource.orValue(null) != null ? item.valueFrom.resourceFieldRef.resource :
        '').endsWith('.cpu')].map(holds, ![[[string(item.valueFrom.resourceFieldRef.divisor).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(milliUnits,
        (milliUnits != null ? milliUnits : 0) == 0 || milliUnits == 1000 ||
        !(type(item.valueFrom.resourceFieldRef.divisor) == string ? item.valueFrom.resourceFieldRef.divisor :
        [string(double(item.valueFrom.resourceFieldRef.divisor) + 0.0)].map(written,
        written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') + [written.find(r'[\d.]+').replace('.',
        '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) +
        digits : point < digits.size() ? digits.substring(0, point) + '.' + digits.substring(point) : (digits +
        '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf',
        'Inf').replace('Inf', 'Infinity'))[0]).matches(r'[Ee][+\-]?\d') && (holds && milliUnits == 1 || !holds &&
        [[[string(item.valueFrom.resourceFieldRef.divisor).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 0)[0] in ((type(item.valueFrom.resourceFieldRef.divisor) == string ?
        item.valueFrom.resourceFieldRef.divisor : [string(double(item.valueFrom.resourceFieldRef.divisor) +
        0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') +
        [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0
        ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]).endsWith('i') ? variables.BINARY_DIVISORS :
        variables.DECIMAL_DIVISORS)))[0] ? '\n' + ('container "' + (container.?name.orValue(null) != null ?
        container.name : '') + '": env "' + (item.?name.orValue(null) != null ? item.name : '') + '"' + ': ' +
        'resourceFieldRef.divisor ' + (type(item.valueFrom.resourceFieldRef.divisor) == string ?
        item.valueFrom.resourceFieldRef.divisor : [string(double(item.valueFrom.resourceFieldRef.divisor) +
        0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') +
        [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0
        ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]) + ' does not suit ' +
        (item.?valueFrom.?resourceFieldRef.?resource.orValue(null) != null ? item.valueFrom.resourceFieldRef.resource :
        '') + '; use ' + (holds ? '1 or 1m' : '1, or one unit such as 1k, 1M, 1Ki or 1Mi')) : '')[0] : '') : '') : '') :
        '').join()).join())
    - name: denialsOfEachAtLine64
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        [container.?env.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item.?valueFrom.orValue(null) != null ? variables.KEY_SOURCES.map(source, item.?valueFrom[?source].orValue(null)
        != null ? ((item.?valueFrom[?source].?name.orValue(null) != null ? item.valueFrom[source].name : '') == '' ?
        '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": env "' +
        (item.?name.orValue(null) != null ? item.name : '') + '"' + ': ' + source + ' has no name; add one') : '') :
        '').join() : '').join()).join())
    - name: denialsOfEachAtLine224
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        [container.?env.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item.?valueFrom.orValue(null) != null ? variables.KEY_SOURCES.map(source,
        item.?valueFrom[?source].?name.orValue(dyn(null)) != '' ? (item.?valueFrom[?source].?name.orValue(null) != null
        ? [[item.valueFrom[source].name].map(text, text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253
        && text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) : 'is
        not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end of
        every part')[0]].map(error, error != null ? '\n' + ('container "' + (container.?name.orValue(null) != null ?
        container.name : '') + '": env "' + (item.?name.orValue(null) != null ? item.name : '') + '"' + ': ' + source +
        '.name "' + item.valueFrom[source].name + '" ' + error) : '')[0] : '') : '').join() : '').join()).join())
    - name: denialsOfEachAtLine225
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        [container.?env.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item.?valueFrom.orValue(null) != null ? variables.KEY_SOURCES.map(source, item.?valueFrom[?source].orValue(null)
        == null || (item.?valueFrom[?source].?key.orValue(null) != null ? item.valueFrom[source].key : '') != '' ?
        [item.?valueFrom[?source].orValue(null) == null ? null : item.?valueFrom[?source].?key.orValue(null) != null ?
        item.valueFrom[source].key : ''].map(value, value != null ? [value.size() +
        value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 && value.matches(r'^[\-.0-9A-Z_a-z]+$') && value != '.'
        && !value.startsWith('..') ? dyn(null) : 'is not a valid key; use 1 to 253 letters, digits, "-", "_" and ".",
        other than "." and not starting with ".."'].map(error, error != null ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": env "' + (item.?name.orValue(null) != null ?
        item.name : '') + '"' + ': ' + source + '.key "' + value + '" ' + error) : '')[0] : '')[0] : '').join() :
        '').join()).join())
    - name: denialsOfEachAtLine226
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        [container.?envFrom.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, item,
        item.?prefix.orValue(dyn(null)) != '' ? (item.?prefix.orValue(null) != null ? [item.prefix.matches('^[
        -<>-~]+$') ? dyn(null) : 'is not a variable name; use printable ASCII other than "="'].map(error, error != null
        ? '\n' + ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": envFrom[' +
        string(int(i)) + ']' + '.prefix "' + item.prefix + '" ' + error) : '')[0] : '') : '').join()).join())
    - name: denialsOfEachAtLine362
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        [container.?envFrom.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, item,
        variables.BULK_SOURCES.filter(key, item[?key].orValue(null) != null).size() == 0 ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": envFrom[' + string(int(i)) + ']' + ' needs
        one of configMapRef, secretRef; add one') : '').join()).join())
    - name: denialsOfEachAtLine372
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        [container.?envFrom.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, item,
        [variables.BULK_SOURCES.filter(key, item[?key].orValue(null) != null)].map(chosen, 1 < chosen.size() ? '\n' +
        ('container "' + (container.?name.orValue(null) != null ? container.name : '') + '": envFrom[' + string(int(i))
        + ']' + ' sets ' + chosen.join(' and ') + '; keep only one') : '')[0]).join()).join())
    - name: denialsOfEachAtLine78
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        [container.?envFrom.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, item,
        variables.BULK_SOURCES.map(source, item[?source].orValue(null) != null ? ((item[?source].?name.orValue(null) !=
        null ? item[source].name : '') == '' ? '\n' + ('container "' + (container.?name.orValue(null) != null ?
        container.name : '') + '": envFrom[' + string(int(i)) + ']' + '.' + source + ' has no name; add one') : '') :
        '').join()).join()).join())
    - name: denialsOfEachAtLine227
      expression: >-
        variables.variants.map(one, ((one.?spec.?initContainers.orValue(null) != null ? one.spec.initContainers : []) +
        (one.?spec.?containers.orValue(null) != null ? one.spec.containers : []) +
        (one.?spec.?ephemeralContainers.orValue(null) != null ? one.spec.ephemeralContainers : [])).map(container,
        [container.?envFrom.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, item,
        variables.BULK_SOURCES.map(source, item[?source].?name.orValue(dyn(null)) != '' ?
        (item[?source].?name.orValue(null) != null ? [[item[source].name].map(name, [1 < name.size() +
        name.findAll(r'[\x{10000}-\x{10FFFF}]').size() && name.endsWith('-') ? [[name.matches(r'[\x{10000}-\x{10FFFF}]')
        ? name.split('').map(part, part < '\U00010000' ? part : part + '\ufffd').join() : name].map(units,
        units.substring(0, units.size() + -2 < 0 ? 0 : units.size() + -2))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0] + 'a' : name].map(text,
        text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) : 'is not
        a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end of
        every part')[0])[0]].map(error, error != null ? '\n' + ('container "' + (container.?name.orValue(null) != null ?
        container.name : '') + '": envFrom[' + string(int(i)) + ']' + '.' + source + '.name "' + item[source].name + '"
        ' + error) : '')[0] : '') : '').join()).join()).join())
    - name: outcomes
      expression: >-
        variables.variants.transformList(index, unused, [variables.denialsOfEachAtLine22[index],
        variables.denialsOfEachAtLine59[index], variables.denialsOfEachAtLine36[index],
        variables.denialsOfEachAtLine37[index], variables.denialsOfEachAtLine222[index],
        variables.denialsOfEachAtLine223[index], variables.denialsOfEachAtLine33[index],
        variables.denialsOfEachAtLine40[index], variables.denialsOfEachAtLine64[index],
        variables.denialsOfEachAtLine224[index], variables.denialsOfEachAtLine225[index],
        variables.denialsOfEachAtLine226[index], variables.denialsOfEachAtLine362[index],
        variables.denialsOfEachAtLine372[index], variables.denialsOfEachAtLine78[index],
        variables.denialsOfEachAtLine227[index]].join()).map(outcome, outcome.split('\n'))
    - name: addedByEphemeralContainers
      expression: >-
        variables.outcomes[0].transformList(index, line, index != 0 && !(line in variables.outcomes[1] && (!(line in
        variables.outcomes[2]) || line in variables.outcomes[3]) && !line.matches('^policy failed at ')), '\n' +
        line).join()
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
        !variables.onlyRemovesFinalizers ? (request.operation == 'UPDATE' && variables.kind == 'Pod' ?
        ((variables.pod.?spec.?ephemeralContainers.orValue(null) != null ? variables.pod.spec.ephemeralContainers :
        []).size() > (variables.oldPod.?spec.?ephemeralContainers.orValue(null) != null ?
        variables.oldPod.spec.ephemeralContainers : []).size() ? variables.addedByEphemeralContainers : '') :
        [variables.denialsAtLine22, variables.denialsAtLine59, variables.denialsAtLine36, variables.denialsAtLine37,
        variables.denialsAtLine222, variables.denialsAtLine223, variables.denialsAtLine33, variables.denialsAtLine40,
        variables.denialsAtLine64, variables.denialsAtLine224, variables.denialsAtLine225, variables.denialsAtLine226,
        variables.denialsAtLine362, variables.denialsAtLine372, variables.denialsAtLine78,
        variables.denialsAtLine227].join()) : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-env
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-env
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-env
  validationActions:
    - Deny
    - Audit
