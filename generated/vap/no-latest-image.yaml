# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-no-latest-image
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: Every image has a digest, or a tag other than latest.
    source: policies-src/site/no-latest-image/policy.ts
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
    - name: old
      expression: "request.kind.kind == 'Pod' ? variables.oldPod : null"
    - name: initContainers2
      expression: >-
        variables.old.?spec.?initContainers.orValue(null) != null ? variables.old.spec.initContainers : []
    - name: containers2
      expression: "variables.old.?spec.?containers.orValue(null) != null ? variables.old.spec.containers : []"
    - name: ephemeralContainers2
      expression: >-
        variables.old.?spec.?ephemeralContainers.orValue(null) != null ? variables.old.spec.ephemeralContainers : []
    - name: allContainers2
      expression: variables.initContainers2 + variables.containers2 + variables.ephemeralContainers2
    - name: running
      expression: "variables.old != null ? variables.allContainers2 : []"
    - name: denialsAtLine29
      expression: >-
        variables.allContainers.map(container, (container.?image.orValue(null) != null ? container.image : '') != '' ?
        (!variables.running.exists(each, (each.?name.orValue(null) != null ? each.name : '') ==
        (container.?name.orValue(null) != null ? container.name : '') && each.?image.orValue(dyn(null)) ==
        (container.?image.orValue(null) != null ? container.image : '')) ? [[container.?image.orValue(null) != null ?
        container.image : ''].map(image, [image.split('@')[0]].map(tagged,
        [tagged.matches('^(?:localhost|[^./:A-Z]*[.:A-Z][^/]*)/') ? tagged.split('/')[0] : ''].map(host, [host ==
        ''].map(holds, [holds || host == 'index.docker.io' ? 'docker.io' : host].map(registry, [(holds ? tagged :
        [[tagged.matches(r'[\x{10000}-\x{10FFFF}]') ? tagged.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : tagged].map(units, units.substring([host.size() +
        host.findAll(r'[\x{10000}-\x{10FFFF}]').size() + 1].map(at, at < 0 ? (units.size() + at < 0 ? 0 : units.size() +
        at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0]).split(':')].map(items, [items[0]].map(path,
        [[dyn(items)[?1].orValue(dyn(null))].map(given, given != null ? given : '')[0]].map(value,
        [[dyn(image.split('@'))[?1].orValue(dyn(null))].map(given, given != null ? given : '')[0]].map(value2,
        {'registry': dyn(registry), 'repository': dyn(registry == 'docker.io' && !path.contains('/') ? 'library/' + path
        : path), 'tag': value == '' ? null : value, 'digest': value2 == '' ? null :
        value2})[0])[0])[0])[0])[0])[0])[0])[0])[0]].map(parseImage, parseImage.?digest.orValue(null) == null ?
        [parseImage.?tag.orValue(dyn(null))].map(tag, (tag != null ? tag : 'latest') == 'latest' ? '\n' + ('image "' +
        (container.?image.orValue(null) != null ? container.image : '') + '" of container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '" ' + (tag == null ? 'has no tag, which means
        latest' : 'has the tag latest') + '; name a version or a digest') : '')[0] : '')[0] : '') : '').join()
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
      expression: "!variables.onlyRemovesFinalizers ? variables.denialsAtLine29 : ''"
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks no-latest-image
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-no-latest-image
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-no-latest-image
  validationActions:
    - Warn
    - Audit
