# The fields that the policies read, and the types that they must have.
# The schemas are JSON text, because OPA takes much longer to compile a literal than to parse the few that it needs.
package gatewright.schemas

by_kind := {
	"warn": {
		"Pod": `{
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": {
						"type": "object",
						"properties": {
							"annotations": {"type": "object", "additionalProperties": "string"},
							"labels": {
								"type": "object",
								"properties": {
									"pod-security.kubernetes.io/audit": "string",
									"pod-security.kubernetes.io/audit-version": "string",
									"pod-security.kubernetes.io/enforce": "string",
									"pod-security.kubernetes.io/enforce-version": "string",
									"pod-security.kubernetes.io/warn": "string",
									"pod-security.kubernetes.io/warn-version": "string"
								}
							}
						}
					},
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"lifecycle": {
											"type": "object",
											"properties": {
												"postStart": {
													"type": "object",
													"properties": {
														"httpGet": {"type": "object", "properties": {"host": "string"}},
														"tcpSocket": {"type": "object", "properties": {"host": "string"}}
													}
												},
												"preStop": {
													"type": "object",
													"properties": {
														"httpGet": {"type": "object", "properties": {"host": "string"}},
														"tcpSocket": {"type": "object", "properties": {"host": "string"}}
													}
												}
											}
										},
										"livenessProbe": {
											"type": "object",
											"properties": {
												"httpGet": {"type": "object", "properties": {"host": "string"}},
												"tcpSocket": {"type": "object", "properties": {"host": "string"}}
											}
										},
										"name": "string",
										"ports": {
											"type": "array",
											"items": {"type": "object", "properties": {"containerPort": "integer", "hostPort": "integer"}}
										},
										"readinessProbe": {
											"type": "object",
											"properties": {
												"httpGet": {"type": "object", "properties": {"host": "string"}},
												"tcpSocket": {"type": "object", "properties": {"host": "string"}}
											}
										},
										"resources": {
											"type": "object",
											"properties": {"limits": {"type": "object", "additionalProperties": "string or number"}}
										},
										"securityContext": {
											"type": "object",
											"properties": {
												"allowPrivilegeEscalation": "boolean",
												"appArmorProfile": {"type": "object", "properties": {"type": "string"}},
												"capabilities": {
													"type": "object",
													"properties": {"add": {"type": "array", "items": "string"}, "drop": {"type": "array", "items": "string"}}
												},
												"privileged": "boolean",
												"procMount": "string",
												"runAsNonRoot": "boolean",
												"runAsUser": "integer",
												"seLinuxOptions": {"type": "object", "properties": {"role": "string", "type": "string", "user": "string"}},
												"seccompProfile": {"type": "object", "properties": {"type": "string"}},
												"windowsOptions": {"type": "object", "properties": {"hostProcess": "boolean"}}
											}
										},
										"startupProbe": {
											"type": "object",
											"properties": {
												"httpGet": {"type": "object", "properties": {"host": "string"}},
												"tcpSocket": {"type": "object", "properties": {"host": "string"}}
											}
										}
									}
								}
							},
							"ephemeralContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"lifecycle": {
											"type": "object",
											"properties": {
												"postStart": {
													"type": "object",
													"properties": {
														"httpGet": {"type": "object", "properties": {"host": "string"}},
														"tcpSocket": {"type": "object", "properties": {"host": "string"}}
													}
												},
												"preStop": {
													"type": "object",
													"properties": {
														"httpGet": {"type": "object", "properties": {"host": "string"}},
														"tcpSocket": {"type": "object", "properties": {"host": "string"}}
													}
												}
											}
										},
										"livenessProbe": {
											"type": "object",
											"properties": {
												"httpGet": {"type": "object", "properties": {"host": "string"}},
												"tcpSocket": {"type": "object", "properties": {"host": "string"}}
											}
										},
										"name": "string",
										"ports": {
											"type": "array",
											"items": {"type": "object", "properties": {"containerPort": "integer", "hostPort": "integer"}}
										},
										"readinessProbe": {
											"type": "object",
											"properties": {
												"httpGet": {"type": "object", "properties": {"host": "string"}},
												"tcpSocket": {"type": "object", "properties": {"host": "string"}}
											}
										},
										"securityContext": {
											"type": "object",
											"properties": {
												"allowPrivilegeEscalation": "boolean",
												"appArmorProfile": {"type": "object", "properties": {"type": "string"}},
												"capabilities": {
													"type": "object",
													"properties": {"add": {"type": "array", "items": "string"}, "drop": {"type": "array", "items": "string"}}
												},
												"privileged": "boolean",
												"procMount": "string",
												"runAsNonRoot": "boolean",
												"runAsUser": "integer",
												"seLinuxOptions": {"type": "object", "properties": {"role": "string", "type": "string", "user": "string"}},
												"seccompProfile": {"type": "object", "properties": {"type": "string"}},
												"windowsOptions": {"type": "object", "properties": {"hostProcess": "boolean"}}
											}
										},
										"startupProbe": {
											"type": "object",
											"properties": {
												"httpGet": {"type": "object", "properties": {"host": "string"}},
												"tcpSocket": {"type": "object", "properties": {"host": "string"}}
											}
										}
									}
								}
							},
							"hostIPC": "boolean",
							"hostNetwork": "boolean",
							"hostPID": "boolean",
							"hostUsers": "boolean",
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"lifecycle": {
											"type": "object",
											"properties": {
												"postStart": {
													"type": "object",
													"properties": {
														"httpGet": {"type": "object", "properties": {"host": "string"}},
														"tcpSocket": {"type": "object", "properties": {"host": "string"}}
													}
												},
												"preStop": {
													"type": "object",
													"properties": {
														"httpGet": {"type": "object", "properties": {"host": "string"}},
														"tcpSocket": {"type": "object", "properties": {"host": "string"}}
													}
												}
											}
										},
										"livenessProbe": {
											"type": "object",
											"properties": {
												"httpGet": {"type": "object", "properties": {"host": "string"}},
												"tcpSocket": {"type": "object", "properties": {"host": "string"}}
											}
										},
										"name": "string",
										"ports": {
											"type": "array",
											"items": {"type": "object", "properties": {"containerPort": "integer", "hostPort": "integer"}}
										},
										"readinessProbe": {
											"type": "object",
											"properties": {
												"httpGet": {"type": "object", "properties": {"host": "string"}},
												"tcpSocket": {"type": "object", "properties": {"host": "string"}}
											}
										},
										"resources": {
											"type": "object",
											"properties": {"limits": {"type": "object", "additionalProperties": "string or number"}}
										},
										"securityContext": {
											"type": "object",
											"properties": {
												"allowPrivilegeEscalation": "boolean",
												"appArmorProfile": {"type": "object", "properties": {"type": "string"}},
												"capabilities": {
													"type": "object",
													"properties": {"add": {"type": "array", "items": "string"}, "drop": {"type": "array", "items": "string"}}
												},
												"privileged": "boolean",
												"procMount": "string",
												"runAsNonRoot": "boolean",
												"runAsUser": "integer",
												"seLinuxOptions": {"type": "object", "properties": {"role": "string", "type": "string", "user": "string"}},
												"seccompProfile": {"type": "object", "properties": {"type": "string"}},
												"windowsOptions": {"type": "object", "properties": {"hostProcess": "boolean"}}
											}
										},
										"startupProbe": {
											"type": "object",
											"properties": {
												"httpGet": {"type": "object", "properties": {"host": "string"}},
												"tcpSocket": {"type": "object", "properties": {"host": "string"}}
											}
										}
									}
								}
							},
							"os": {"type": "object", "properties": {"name": "string"}},
							"resources": {
								"type": "object",
								"properties": {"limits": {"type": "object", "additionalProperties": "string or number"}}
							},
							"securityContext": {
								"type": "object",
								"properties": {
									"appArmorProfile": {"type": "object", "properties": {"type": "string"}},
									"runAsNonRoot": "boolean",
									"runAsUser": "integer",
									"seLinuxOptions": {"type": "object", "properties": {"role": "string", "type": "string", "user": "string"}},
									"seccompProfile": {"type": "object", "properties": {"type": "string"}},
									"sysctls": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
									"windowsOptions": {"type": "object", "properties": {"hostProcess": "boolean"}}
								}
							},
							"volumes": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"awsElasticBlockStore": "object",
										"azureDisk": "object",
										"azureFile": "object",
										"cephfs": "object",
										"cinder": "object",
										"fc": "object",
										"flexVolume": "object",
										"flocker": "object",
										"gcePersistentDisk": "object",
										"gitRepo": "object",
										"glusterfs": "object",
										"hostPath": "object",
										"iscsi": "object",
										"name": "string",
										"nfs": "object",
										"photonPersistentDisk": "object",
										"portworxVolume": "object",
										"quobyte": "object",
										"rbd": "object",
										"scaleIO": "object",
										"storageos": "object",
										"vsphereVolume": "object"
									}
								}
							}
						}
					}
				}
			},
			"subject": {
				"properties": {
					"metadata": {"type": "object", "properties": {"annotations": "object", "labels": "object", "namespace": "string"}}
				}
			},
			"request": {"properties": {"oldObject": "object"}},
			"oldPod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"ephemeralContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"initContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}}
						}
					}
				}
			}
		}`,
		"Service": `{
			"subject": {
				"properties": {
					"metadata": {"type": "object", "properties": {"uid": "string"}},
					"spec": {
						"type": "object",
						"properties": {
							"healthCheckNodePort": "integer",
							"ports": {"type": "array", "items": {"type": "object", "properties": {"nodePort": "integer"}}},
							"type": "string"
						}
					}
				}
			}
		}`,
		"Namespace": `{
			"subject": {
				"properties": {
					"metadata": {
						"type": "object",
						"properties": {
							"annotations": {
								"type": "object",
								"properties": {
									"pod-security.kubernetes.io/audit": "string",
									"pod-security.kubernetes.io/audit-version": "string",
									"pod-security.kubernetes.io/enforce": "string",
									"pod-security.kubernetes.io/enforce-version": "string",
									"pod-security.kubernetes.io/warn": "string",
									"pod-security.kubernetes.io/warn-version": "string"
								}
							},
							"labels": {
								"type": "object",
								"properties": {
									"pod-security.kubernetes.io/audit": "string",
									"pod-security.kubernetes.io/audit-version": "string",
									"pod-security.kubernetes.io/enforce": "string",
									"pod-security.kubernetes.io/enforce-version": "string",
									"pod-security.kubernetes.io/warn": "string",
									"pod-security.kubernetes.io/warn-version": "string"
								}
							},
							"namespace": "string"
						}
					}
				}
			}
		}`,
		"apps/StatefulSet": `{
			"subject": {
				"properties": {"metadata": {"type": "object", "properties": {"generateName": "string", "name": "string"}}}
			}
		}`,
	},
	"deny": {
		"Pod": `{
			"podPath": true,
			"replicas": true,
			"pod": {
				"properties": {
					"metadata": {
						"type": "object",
						"properties": {
							"annotations": {"type": "object", "additionalProperties": "string"},
							"labels": {"type": "object", "additionalProperties": "string"},
							"uid": "string"
						}
					},
					"spec": {
						"type": "object",
						"properties": {
							"activeDeadlineSeconds": "integer",
							"affinity": {
								"type": "object",
								"properties": {
									"nodeAffinity": {
										"type": "object",
										"properties": {
											"preferredDuringSchedulingIgnoredDuringExecution": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {
														"preference": {
															"type": "object",
															"properties": {
																"matchExpressions": {
																	"type": "array",
																	"items": {
																		"type": "object",
																		"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																	}
																},
																"matchFields": {
																	"type": "array",
																	"items": {
																		"type": "object",
																		"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																	}
																}
															}
														},
														"weight": "integer"
													}
												}
											},
											"requiredDuringSchedulingIgnoredDuringExecution": {
												"type": "object",
												"properties": {
													"nodeSelectorTerms": {
														"type": "array",
														"items": {
															"type": "object",
															"properties": {
																"matchExpressions": {
																	"type": "array",
																	"items": {
																		"type": "object",
																		"properties": {
																			"key": "string",
																			"operator": "string",
																			"values": {"type": "array", "items": {"type": "string", "nullable": false}}
																		}
																	}
																},
																"matchFields": {
																	"type": "array",
																	"items": {
																		"type": "object",
																		"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																	}
																}
															}
														}
													}
												}
											}
										}
									},
									"podAffinity": {
										"type": "object",
										"properties": {
											"preferredDuringSchedulingIgnoredDuringExecution": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {
														"podAffinityTerm": {
															"type": "object",
															"properties": {
																"labelSelector": {
																	"type": "object",
																	"properties": {
																		"matchExpressions": {
																			"type": "array",
																			"items": {
																				"type": "object",
																				"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																			}
																		},
																		"matchLabels": {"type": "object", "additionalProperties": "string"}
																	}
																},
																"matchLabelKeys": {"type": "array", "items": "string"},
																"mismatchLabelKeys": {"type": "array", "items": "string"},
																"namespaceSelector": {
																	"type": "object",
																	"properties": {
																		"matchExpressions": {
																			"type": "array",
																			"items": {
																				"type": "object",
																				"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																			}
																		},
																		"matchLabels": {"type": "object", "additionalProperties": "string"}
																	}
																},
																"namespaces": {"type": "array", "items": "string"},
																"topologyKey": "string"
															}
														},
														"weight": "integer"
													}
												}
											},
											"requiredDuringSchedulingIgnoredDuringExecution": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {
														"labelSelector": {
															"type": "object",
															"properties": {
																"matchExpressions": {
																	"type": "array",
																	"items": {
																		"type": "object",
																		"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																	}
																},
																"matchLabels": {"type": "object", "additionalProperties": "string"}
															}
														},
														"matchLabelKeys": {"type": "array", "items": "string"},
														"mismatchLabelKeys": {"type": "array", "items": "string"},
														"namespaceSelector": {
															"type": "object",
															"properties": {
																"matchExpressions": {
																	"type": "array",
																	"items": {
																		"type": "object",
																		"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																	}
																},
																"matchLabels": {"type": "object", "additionalProperties": "string"}
															}
														},
														"namespaces": {"type": "array", "items": "string"},
														"topologyKey": "string"
													}
												}
											}
										}
									},
									"podAntiAffinity": {
										"type": "object",
										"properties": {
											"preferredDuringSchedulingIgnoredDuringExecution": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {
														"podAffinityTerm": {
															"type": "object",
															"properties": {
																"labelSelector": {
																	"type": "object",
																	"properties": {
																		"matchExpressions": {
																			"type": "array",
																			"items": {
																				"type": "object",
																				"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																			}
																		},
																		"matchLabels": {"type": "object", "additionalProperties": "string"}
																	}
																},
																"matchLabelKeys": {"type": "array", "items": "string"},
																"mismatchLabelKeys": {"type": "array", "items": "string"},
																"namespaceSelector": {
																	"type": "object",
																	"properties": {
																		"matchExpressions": {
																			"type": "array",
																			"items": {
																				"type": "object",
																				"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																			}
																		},
																		"matchLabels": {"type": "object", "additionalProperties": "string"}
																	}
																},
																"namespaces": {"type": "array", "items": "string"},
																"topologyKey": "string"
															}
														},
														"weight": "integer"
													}
												}
											},
											"requiredDuringSchedulingIgnoredDuringExecution": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {
														"labelSelector": {
															"type": "object",
															"properties": {
																"matchExpressions": {
																	"type": "array",
																	"items": {
																		"type": "object",
																		"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																	}
																},
																"matchLabels": {"type": "object", "additionalProperties": "string"}
															}
														},
														"matchLabelKeys": {"type": "array", "items": "string"},
														"mismatchLabelKeys": {"type": "array", "items": "string"},
														"namespaceSelector": {
															"type": "object",
															"properties": {
																"matchExpressions": {
																	"type": "array",
																	"items": {
																		"type": "object",
																		"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																	}
																},
																"matchLabels": {"type": "object", "additionalProperties": "string"}
															}
														},
														"namespaces": {"type": "array", "items": "string"},
														"topologyKey": "string"
													}
												}
											}
										}
									}
								}
							},
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"env": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"name": "string",
													"value": "string",
													"valueFrom": {
														"type": "object",
														"properties": {
															"configMapKeyRef": {"type": "object", "properties": {"key": "string", "name": "string"}},
															"fieldRef": {"type": "object", "properties": {"apiVersion": "string", "fieldPath": "string"}},
															"resourceFieldRef": {"type": "object", "properties": {"divisor": "string or number", "resource": "string"}},
															"secretKeyRef": {"type": "object", "properties": {"key": "string", "name": "string"}}
														}
													}
												}
											}
										},
										"envFrom": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"configMapRef": {"type": "object", "properties": {"name": "string"}},
													"prefix": "string",
													"secretRef": {"type": "object", "properties": {"name": "string"}}
												}
											}
										},
										"image": "string",
										"lifecycle": {
											"type": "object",
											"properties": {
												"postStart": {
													"type": "object",
													"properties": {
														"exec": {"type": "object", "properties": {"command": {"type": "array", "items": "string"}}},
														"httpGet": {
															"type": "object",
															"properties": {
																"host": "string",
																"httpHeaders": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
																"port": "string or number"
															}
														},
														"sleep": {"type": "object", "properties": {"seconds": "integer"}},
														"tcpSocket": {"type": "object", "properties": {"host": "string", "port": "string or number"}}
													}
												},
												"preStop": {
													"type": "object",
													"properties": {
														"exec": {"type": "object", "properties": {"command": {"type": "array", "items": "string"}}},
														"httpGet": {
															"type": "object",
															"properties": {
																"host": "string",
																"httpHeaders": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
																"port": "string or number"
															}
														},
														"sleep": {"type": "object", "properties": {"seconds": "integer"}},
														"tcpSocket": {"type": "object", "properties": {"host": "string", "port": "string or number"}}
													}
												}
											}
										},
										"livenessProbe": {
											"type": "object",
											"properties": {
												"exec": {"type": "object", "properties": {"command": {"type": "array", "items": "string"}}},
												"failureThreshold": "integer",
												"grpc": {"type": "object", "properties": {"port": "integer"}},
												"httpGet": {
													"type": "object",
													"properties": {
														"host": "string",
														"httpHeaders": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
														"port": "string or number"
													}
												},
												"initialDelaySeconds": "integer",
												"periodSeconds": "integer",
												"successThreshold": "integer",
												"tcpSocket": {"type": "object", "properties": {"host": "string", "port": "string or number"}},
												"terminationGracePeriodSeconds": "integer",
												"timeoutSeconds": "integer"
											}
										},
										"name": "string",
										"ports": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"containerPort": "integer",
													"hostIP": "string",
													"hostPort": "integer",
													"name": "string",
													"protocol": "string"
												}
											}
										},
										"readinessProbe": {
											"type": "object",
											"properties": {
												"exec": {"type": "object", "properties": {"command": {"type": "array", "items": "string"}}},
												"failureThreshold": "integer",
												"grpc": {"type": "object", "properties": {"port": "integer"}},
												"httpGet": {
													"type": "object",
													"properties": {
														"host": "string",
														"httpHeaders": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
														"port": "string or number"
													}
												},
												"initialDelaySeconds": "integer",
												"periodSeconds": "integer",
												"successThreshold": "integer",
												"tcpSocket": {"type": "object", "properties": {"host": "string", "port": "string or number"}},
												"terminationGracePeriodSeconds": "integer",
												"timeoutSeconds": "integer"
											}
										},
										"resizePolicy": {
											"type": "array",
											"items": {"type": "object", "properties": {"resourceName": "string", "restartPolicy": "string"}}
										},
										"resources": {
											"type": "object",
											"properties": {
												"claims": {"type": "array", "items": {"type": "object", "properties": {"name": "string", "request": "string"}}},
												"limits": {"type": "object", "additionalProperties": "string or number"},
												"requests": {"type": "object", "additionalProperties": "string or number"}
											}
										},
										"restartPolicy": "string",
										"securityContext": {
											"type": "object",
											"properties": {
												"allowPrivilegeEscalation": "boolean",
												"appArmorProfile": {"type": "object", "properties": {"localhostProfile": "string", "type": "string"}},
												"capabilities": {
													"type": "object",
													"properties": {"add": {"type": "array", "items": "string"}, "drop": {"type": "array", "items": "string"}}
												},
												"privileged": "boolean",
												"procMount": "string",
												"readOnlyRootFilesystem": "boolean",
												"runAsGroup": "integer",
												"runAsNonRoot": "boolean",
												"runAsUser": "integer",
												"seLinuxOptions": {"type": "object", "properties": {"role": "string", "type": "string", "user": "string"}},
												"seccompProfile": {"type": "object", "properties": {"localhostProfile": "string", "type": "string"}},
												"windowsOptions": {
													"type": "object",
													"properties": {
														"gmsaCredentialSpec": "string",
														"gmsaCredentialSpecName": "string",
														"hostProcess": "boolean",
														"runAsUserName": "string"
													}
												}
											}
										},
										"startupProbe": {
											"type": "object",
											"properties": {
												"exec": {"type": "object", "properties": {"command": {"type": "array", "items": "string"}}},
												"failureThreshold": "integer",
												"grpc": {"type": "object", "properties": {"port": "integer"}},
												"httpGet": {
													"type": "object",
													"properties": {
														"host": "string",
														"httpHeaders": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
														"port": "string or number"
													}
												},
												"initialDelaySeconds": "integer",
												"periodSeconds": "integer",
												"successThreshold": "integer",
												"tcpSocket": {"type": "object", "properties": {"host": "string", "port": "string or number"}},
												"terminationGracePeriodSeconds": "integer",
												"timeoutSeconds": "integer"
											}
										},
										"volumeDevices": {
											"type": "array",
											"items": {"type": "object", "properties": {"devicePath": "string", "name": "string"}}
										},
										"volumeMounts": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"mountPath": "string",
													"mountPropagation": "string",
													"name": "string",
													"readOnly": "boolean",
													"recursiveReadOnly": "string",
													"subPath": "string",
													"subPathExpr": "string"
												}
											}
										}
									}
								}
							},
							"dnsConfig": {
								"type": "object",
								"properties": {
									"nameservers": {"type": "array", "items": "string"},
									"options": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
									"searches": {"type": "array", "items": "string"}
								}
							},
							"dnsPolicy": "string",
							"ephemeralContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"env": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"name": "string",
													"value": "string",
													"valueFrom": {
														"type": "object",
														"properties": {
															"configMapKeyRef": {"type": "object", "properties": {"key": "string", "name": "string"}},
															"fieldRef": {"type": "object", "properties": {"apiVersion": "string", "fieldPath": "string"}},
															"resourceFieldRef": {"type": "object", "properties": {"divisor": "string or number", "resource": "string"}},
															"secretKeyRef": {"type": "object", "properties": {"key": "string", "name": "string"}}
														}
													}
												}
											}
										},
										"envFrom": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"configMapRef": {"type": "object", "properties": {"name": "string"}},
													"prefix": "string",
													"secretRef": {"type": "object", "properties": {"name": "string"}}
												}
											}
										},
										"image": "string",
										"lifecycle": {
											"type": "object",
											"properties": {
												"postStart": {
													"type": "object",
													"properties": {
														"httpGet": {"type": "object", "properties": {"host": "string"}},
														"tcpSocket": {"type": "object", "properties": {"host": "string"}}
													}
												},
												"preStop": {
													"type": "object",
													"properties": {
														"httpGet": {"type": "object", "properties": {"host": "string"}},
														"tcpSocket": {"type": "object", "properties": {"host": "string"}}
													}
												}
											}
										},
										"livenessProbe": {
											"type": "object",
											"properties": {
												"httpGet": {"type": "object", "properties": {"host": "string"}},
												"tcpSocket": {"type": "object", "properties": {"host": "string"}}
											}
										},
										"name": "string",
										"ports": {
											"type": "array",
											"items": {"type": "object", "properties": {"containerPort": "integer", "hostPort": "integer"}}
										},
										"readinessProbe": {
											"type": "object",
											"properties": {
												"httpGet": {"type": "object", "properties": {"host": "string"}},
												"tcpSocket": {"type": "object", "properties": {"host": "string"}}
											}
										},
										"resizePolicy": {"type": "array", "items": "object"},
										"resources": {
											"type": "object",
											"properties": {
												"claims": {"type": "array", "items": "object"},
												"limits": {"type": "object", "additionalProperties": "string or number"},
												"requests": {"type": "object", "additionalProperties": "string or number"}
											}
										},
										"securityContext": {
											"type": "object",
											"properties": {
												"allowPrivilegeEscalation": "boolean",
												"appArmorProfile": {"type": "object", "properties": {"localhostProfile": "string", "type": "string"}},
												"capabilities": {
													"type": "object",
													"properties": {"add": {"type": "array", "items": "string"}, "drop": {"type": "array", "items": "string"}}
												},
												"privileged": "boolean",
												"procMount": "string",
												"readOnlyRootFilesystem": "boolean",
												"runAsGroup": "integer",
												"runAsNonRoot": "boolean",
												"runAsUser": "integer",
												"seLinuxOptions": {"type": "object", "properties": {"role": "string", "type": "string", "user": "string"}},
												"seccompProfile": {"type": "object", "properties": {"localhostProfile": "string", "type": "string"}},
												"windowsOptions": {
													"type": "object",
													"properties": {
														"gmsaCredentialSpec": "string",
														"gmsaCredentialSpecName": "string",
														"hostProcess": "boolean",
														"runAsUserName": "string"
													}
												}
											}
										},
										"startupProbe": {
											"type": "object",
											"properties": {
												"httpGet": {"type": "object", "properties": {"host": "string"}},
												"tcpSocket": {"type": "object", "properties": {"host": "string"}}
											}
										},
										"targetContainerName": "string",
										"volumeDevices": {
											"type": "array",
											"items": {"type": "object", "properties": {"devicePath": "string", "name": "string"}}
										},
										"volumeMounts": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"mountPath": "string",
													"mountPropagation": "string",
													"name": "string",
													"readOnly": "boolean",
													"recursiveReadOnly": "string",
													"subPath": "string",
													"subPathExpr": "string"
												}
											}
										}
									}
								}
							},
							"hostAliases": {
								"type": "array",
								"items": {"type": "object", "properties": {"hostnames": {"type": "array", "items": "string"}, "ip": "string"}}
							},
							"hostIPC": "boolean",
							"hostNetwork": "boolean",
							"hostPID": "boolean",
							"hostUsers": "boolean",
							"hostname": "string",
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"env": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"name": "string",
													"value": "string",
													"valueFrom": {
														"type": "object",
														"properties": {
															"configMapKeyRef": {"type": "object", "properties": {"key": "string", "name": "string"}},
															"fieldRef": {"type": "object", "properties": {"apiVersion": "string", "fieldPath": "string"}},
															"resourceFieldRef": {"type": "object", "properties": {"divisor": "string or number", "resource": "string"}},
															"secretKeyRef": {"type": "object", "properties": {"key": "string", "name": "string"}}
														}
													}
												}
											}
										},
										"envFrom": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"configMapRef": {"type": "object", "properties": {"name": "string"}},
													"prefix": "string",
													"secretRef": {"type": "object", "properties": {"name": "string"}}
												}
											}
										},
										"image": "string",
										"lifecycle": {
											"type": "object",
											"properties": {
												"postStart": {
													"type": "object",
													"properties": {
														"exec": {"type": "object", "properties": {"command": {"type": "array", "items": "string"}}},
														"httpGet": {
															"type": "object",
															"properties": {
																"host": "string",
																"httpHeaders": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
																"port": "string or number"
															}
														},
														"sleep": {"type": "object", "properties": {"seconds": "integer"}},
														"tcpSocket": {"type": "object", "properties": {"host": "string", "port": "string or number"}}
													}
												},
												"preStop": {
													"type": "object",
													"properties": {
														"exec": {"type": "object", "properties": {"command": {"type": "array", "items": "string"}}},
														"httpGet": {
															"type": "object",
															"properties": {
																"host": "string",
																"httpHeaders": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
																"port": "string or number"
															}
														},
														"sleep": {"type": "object", "properties": {"seconds": "integer"}},
														"tcpSocket": {"type": "object", "properties": {"host": "string", "port": "string or number"}}
													}
												},
												"stopSignal": "string"
											}
										},
										"livenessProbe": {
											"type": "object",
											"properties": {
												"exec": {"type": "object", "properties": {"command": {"type": "array", "items": "string"}}},
												"failureThreshold": "integer",
												"grpc": {"type": "object", "properties": {"port": "integer"}},
												"httpGet": {
													"type": "object",
													"properties": {
														"host": "string",
														"httpHeaders": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
														"port": "string or number"
													}
												},
												"initialDelaySeconds": "integer",
												"periodSeconds": "integer",
												"successThreshold": "integer",
												"tcpSocket": {"type": "object", "properties": {"host": "string", "port": "string or number"}},
												"terminationGracePeriodSeconds": "integer",
												"timeoutSeconds": "integer"
											}
										},
										"name": "string",
										"ports": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"containerPort": "integer",
													"hostIP": "string",
													"hostPort": "integer",
													"name": "string",
													"protocol": "string"
												}
											}
										},
										"readinessProbe": {
											"type": "object",
											"properties": {
												"exec": {"type": "object", "properties": {"command": {"type": "array", "items": "string"}}},
												"failureThreshold": "integer",
												"grpc": {"type": "object", "properties": {"port": "integer"}},
												"httpGet": {
													"type": "object",
													"properties": {
														"host": "string",
														"httpHeaders": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
														"port": "string or number"
													}
												},
												"initialDelaySeconds": "integer",
												"periodSeconds": "integer",
												"successThreshold": "integer",
												"tcpSocket": {"type": "object", "properties": {"host": "string", "port": "string or number"}},
												"terminationGracePeriodSeconds": "integer",
												"timeoutSeconds": "integer"
											}
										},
										"resizePolicy": {
											"type": "array",
											"items": {"type": "object", "properties": {"resourceName": "string", "restartPolicy": "string"}}
										},
										"resources": {
											"type": "object",
											"properties": {
												"claims": {"type": "array", "items": {"type": "object", "properties": {"name": "string", "request": "string"}}},
												"limits": {"type": "object", "additionalProperties": "string or number"},
												"requests": {"type": "object", "additionalProperties": "string or number"}
											}
										},
										"restartPolicy": "string",
										"securityContext": {
											"type": "object",
											"properties": {
												"allowPrivilegeEscalation": "boolean",
												"appArmorProfile": {"type": "object", "properties": {"localhostProfile": "string", "type": "string"}},
												"capabilities": {
													"type": "object",
													"properties": {"add": {"type": "array", "items": "string"}, "drop": {"type": "array", "items": "string"}}
												},
												"privileged": "boolean",
												"procMount": "string",
												"readOnlyRootFilesystem": "boolean",
												"runAsGroup": "integer",
												"runAsNonRoot": "boolean",
												"runAsUser": "integer",
												"seLinuxOptions": {"type": "object", "properties": {"role": "string", "type": "string", "user": "string"}},
												"seccompProfile": {"type": "object", "properties": {"localhostProfile": "string", "type": "string"}},
												"windowsOptions": {
													"type": "object",
													"properties": {
														"gmsaCredentialSpec": "string",
														"gmsaCredentialSpecName": "string",
														"hostProcess": "boolean",
														"runAsUserName": "string"
													}
												}
											}
										},
										"startupProbe": {
											"type": "object",
											"properties": {
												"exec": {"type": "object", "properties": {"command": {"type": "array", "items": "string"}}},
												"failureThreshold": "integer",
												"grpc": {"type": "object", "properties": {"port": "integer"}},
												"httpGet": {
													"type": "object",
													"properties": {
														"host": "string",
														"httpHeaders": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
														"port": "string or number"
													}
												},
												"initialDelaySeconds": "integer",
												"periodSeconds": "integer",
												"successThreshold": "integer",
												"tcpSocket": {"type": "object", "properties": {"host": "string", "port": "string or number"}},
												"terminationGracePeriodSeconds": "integer",
												"timeoutSeconds": "integer"
											}
										},
										"volumeDevices": {
											"type": "array",
											"items": {"type": "object", "properties": {"devicePath": "string", "name": "string"}}
										},
										"volumeMounts": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"mountPath": "string",
													"mountPropagation": "string",
													"name": "string",
													"readOnly": "boolean",
													"recursiveReadOnly": "string",
													"subPath": "string",
													"subPathExpr": "string"
												}
											}
										}
									}
								}
							},
							"nodeName": "string",
							"nodeSelector": {"type": "object", "additionalProperties": "string"},
							"os": {"type": "object", "properties": {"name": "string"}},
							"overhead": {"type": "object", "additionalProperties": "string or number"},
							"priorityClassName": "string",
							"readinessGates": {"type": "array", "items": {"type": "object", "properties": {"conditionType": "string"}}},
							"resourceClaims": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {"name": "string", "resourceClaimName": "string", "resourceClaimTemplateName": "string"}
								}
							},
							"resources": {
								"type": "object",
								"properties": {
									"claims": {"type": "array", "items": "object"},
									"limits": {"type": "object", "additionalProperties": "string or number"},
									"requests": {"type": "object", "additionalProperties": "string or number"}
								}
							},
							"restartPolicy": "string",
							"runtimeClassName": "string",
							"schedulingGates": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
							"securityContext": {
								"type": "object",
								"properties": {
									"appArmorProfile": {"type": "object", "properties": {"localhostProfile": "string", "type": "string"}},
									"fsGroup": "integer",
									"fsGroupChangePolicy": "string",
									"runAsGroup": "integer",
									"runAsNonRoot": "boolean",
									"runAsUser": "integer",
									"seLinuxChangePolicy": "string",
									"seLinuxOptions": {"type": "object", "properties": {"role": "string", "type": "string", "user": "string"}},
									"seccompProfile": {"type": "object", "properties": {"localhostProfile": "string", "type": "string"}},
									"supplementalGroups": {"type": "array", "items": "integer"},
									"supplementalGroupsPolicy": "string",
									"sysctls": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
									"windowsOptions": {
										"type": "object",
										"properties": {
											"gmsaCredentialSpec": "string",
											"gmsaCredentialSpecName": "string",
											"hostProcess": "boolean",
											"runAsUserName": "string"
										}
									}
								}
							},
							"serviceAccount": "string",
							"serviceAccountName": "string",
							"shareProcessNamespace": "boolean",
							"subdomain": "string",
							"terminationGracePeriodSeconds": "integer",
							"tolerations": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"effect": "string",
										"key": "string",
										"operator": "string",
										"tolerationSeconds": "integer",
										"value": "string"
									}
								}
							},
							"topologySpreadConstraints": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"labelSelector": {
											"type": "object",
											"properties": {
												"matchExpressions": {
													"type": "array",
													"items": {
														"type": "object",
														"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
													}
												},
												"matchLabels": {"type": "object", "additionalProperties": "string"}
											}
										},
										"matchLabelKeys": {"type": "array", "items": "string"},
										"maxSkew": "integer",
										"minDomains": "integer",
										"topologyKey": "string",
										"whenUnsatisfiable": "string"
									}
								}
							},
							"volumes": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"awsElasticBlockStore": {"type": "object", "properties": {"partition": "integer"}},
										"azureDisk": {"type": "object", "properties": {"diskURI": "string", "kind": "string"}},
										"azureFile": "object",
										"cephfs": "object",
										"cinder": {"type": "object", "properties": {"secretRef": {"type": "object", "properties": {"name": "string"}}}},
										"configMap": {
											"type": "object",
											"properties": {
												"defaultMode": "integer",
												"items": {"type": "array", "items": {"type": "object", "properties": {"mode": "integer", "path": "string"}}},
												"name": "string"
											}
										},
										"csi": {
											"type": "object",
											"properties": {"driver": "string", "nodePublishSecretRef": {"type": "object", "properties": {"name": "string"}}}
										},
										"downwardAPI": {
											"type": "object",
											"properties": {
												"defaultMode": "integer",
												"items": {
													"type": "array",
													"items": {
														"type": "object",
														"properties": {
															"fieldRef": {"type": "object", "properties": {"apiVersion": "string", "fieldPath": "string"}},
															"mode": "integer",
															"path": "string",
															"resourceFieldRef": {
																"type": "object",
																"properties": {"containerName": "string", "divisor": "string or number", "resource": "string"}
															}
														}
													}
												}
											}
										},
										"emptyDir": {"type": "object", "properties": {"sizeLimit": "string or number"}},
										"ephemeral": {
											"type": "object",
											"properties": {
												"volumeClaimTemplate": {
													"type": "object",
													"properties": {
														"metadata": {
															"type": "object",
															"properties": {
																"annotations": {"type": "object", "additionalProperties": "string"},
																"finalizers": {"type": "array", "items": {"type": "string", "nullable": false}},
																"generateName": "string",
																"labels": {"type": "object", "additionalProperties": "string"},
																"name": "string",
																"namespace": "string",
																"ownerReferences": {"type": "array", "items": {"type": "object", "nullable": false}},
																"resourceVersion": "string",
																"uid": "string"
															}
														},
														"spec": {
															"type": "object",
															"properties": {
																"accessModes": {"type": "array", "items": "string"},
																"dataSource": {
																	"type": "object",
																	"properties": {"apiGroup": "string", "kind": "string", "name": "string", "namespace": "string"}
																},
																"dataSourceRef": {
																	"type": "object",
																	"properties": {"apiGroup": "string", "kind": "string", "name": "string", "namespace": "string"}
																},
																"resources": {
																	"type": "object",
																	"properties": {"requests": {"type": "object", "properties": {"storage": "string or number"}}}
																},
																"selector": {
																	"type": "object",
																	"properties": {
																		"matchExpressions": {
																			"type": "array",
																			"items": {
																				"type": "object",
																				"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																			}
																		},
																		"matchLabels": {"type": "object", "additionalProperties": "string"}
																	}
																},
																"storageClassName": "string",
																"volumeAttributesClassName": "string"
															}
														}
													}
												}
											}
										},
										"fc": {
											"type": "object",
											"properties": {
												"lun": "integer",
												"targetWWNs": {"type": "array", "items": "string"},
												"wwids": {"type": "array", "items": "string"}
											}
										},
										"flexVolume": {"type": "object", "properties": {"options": "object"}},
										"flocker": {"type": "object", "properties": {"datasetName": "string", "datasetUUID": "string"}},
										"gcePersistentDisk": {"type": "object", "properties": {"partition": "integer"}},
										"gitRepo": {"type": "object", "properties": {"directory": "string"}},
										"glusterfs": "object",
										"hostPath": {"type": "object", "properties": {"path": "string"}},
										"image": "object",
										"iscsi": {
											"type": "object",
											"properties": {
												"chapAuthDiscovery": "boolean",
												"chapAuthSession": "boolean",
												"initiatorName": "string",
												"iqn": "string",
												"lun": "integer",
												"secretRef": "object",
												"targetPortal": "string"
											}
										},
										"name": "string",
										"nfs": {"type": "object", "properties": {"path": "string"}},
										"persistentVolumeClaim": {"type": "object", "properties": {"claimName": "string"}},
										"photonPersistentDisk": "object",
										"portworxVolume": "object",
										"projected": {
											"type": "object",
											"properties": {
												"defaultMode": "integer",
												"sources": {
													"type": "array",
													"items": {
														"type": "object",
														"properties": {
															"configMap": {
																"type": "object",
																"properties": {
																	"items": {"type": "array", "items": {"type": "object", "properties": {"mode": "integer", "path": "string"}}},
																	"name": "string"
																}
															},
															"downwardAPI": {
																"type": "object",
																"properties": {
																	"items": {
																		"type": "array",
																		"items": {
																			"type": "object",
																			"properties": {
																				"fieldRef": {"type": "object", "properties": {"apiVersion": "string", "fieldPath": "string"}},
																				"mode": "integer",
																				"path": "string",
																				"resourceFieldRef": {
																					"type": "object",
																					"properties": {"containerName": "string", "divisor": "string or number", "resource": "string"}
																				}
																			}
																		}
																	}
																}
															},
															"secret": {
																"type": "object",
																"properties": {
																	"items": {"type": "array", "items": {"type": "object", "properties": {"mode": "integer", "path": "string"}}},
																	"name": "string"
																}
															},
															"serviceAccountToken": {"type": "object", "properties": {"expirationSeconds": "integer", "path": "string"}}
														}
													}
												}
											}
										},
										"quobyte": {"type": "object", "properties": {"registry": "string", "tenant": "string"}},
										"rbd": "object",
										"scaleIO": {"type": "object", "properties": {"volumeName": "string"}},
										"secret": {
											"type": "object",
											"properties": {
												"defaultMode": "integer",
												"items": {"type": "array", "items": {"type": "object", "properties": {"mode": "integer", "path": "string"}}},
												"secretName": "string"
											}
										},
										"storageos": {
											"type": "object",
											"properties": {
												"secretRef": {"type": "object", "properties": {"name": "string"}},
												"volumeName": "string",
												"volumeNamespace": "string"
											}
										},
										"vsphereVolume": "object"
									}
								}
							}
						}
					},
					"status": {"type": "object", "properties": {"phase": "string"}}
				}
			},
			"subject": {
				"properties": {
					"metadata": {
						"type": "object",
						"properties": {
							"generateName": "string",
							"labels": {"type": "object", "properties": {"pod-template-hash": "string"}},
							"name": "string",
							"namespace": "string",
							"ownerReferences": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {"apiVersion": "string", "controller": "boolean", "kind": "string", "name": "string"}
								}
							},
							"uid": "string"
						}
					}
				}
			},
			"oldPod": {
				"properties": {
					"metadata": {
						"type": "object",
						"properties": {"labels": {"type": "object", "properties": {"gpu-enabled": "string"}}}
					},
					"spec": {
						"type": "object",
						"properties": {
							"containers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"ephemeralContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"initContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"schedulingGates": {"type": "array", "items": "object"}
						}
					}
				}
			},
			"request": {"properties": {"oldObject": {"type": "object", "properties": {"metadata": "object"}}}}
		}`,
		"Namespace": `{
			"subject": {
				"properties": {
					"metadata": {
						"type": "object",
						"properties": {
							"annotations": {"type": "object", "properties": {"team": "string"}},
							"labels": {"type": "object", "additionalProperties": "string"}
						}
					},
					"spec": {"type": "object", "properties": {"finalizers": {"type": "array", "items": "string"}}}
				}
			},
			"request": {
				"properties": {
					"oldObject": {
						"type": "object",
						"properties": {
							"metadata": {"type": "object", "properties": {"labels": {"type": "object", "additionalProperties": "string"}}}
						}
					}
				}
			}
		}`,
		"admissionregistration.k8s.io/ValidatingAdmissionPolicyBinding": `{
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"matchResources": {
								"type": "object",
								"properties": {
									"excludeResourceRules": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {
												"apiGroups": {"type": "array", "items": "string"},
												"apiVersions": {"type": "array", "items": "string"},
												"operations": {"type": "array", "items": "string"},
												"resourceNames": {"type": "array", "items": "string"},
												"resources": {"type": "array", "items": "string"}
											}
										}
									},
									"namespaceSelector": {
										"type": "object",
										"properties": {
											"matchExpressions": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
												}
											},
											"matchLabels": {"type": "object", "additionalProperties": "string"}
										}
									},
									"objectSelector": {
										"type": "object",
										"properties": {
											"matchExpressions": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
												}
											},
											"matchLabels": {"type": "object", "additionalProperties": "string"}
										}
									},
									"resourceRules": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {
												"apiGroups": {"type": "array", "items": "string"},
												"apiVersions": {"type": "array", "items": "string"},
												"operations": {"type": "array", "items": "string"},
												"resourceNames": {"type": "array", "items": "string"},
												"resources": {"type": "array", "items": "string"}
											}
										}
									}
								}
							},
							"paramRef": {
								"type": "object",
								"properties": {
									"name": "string",
									"selector": {
										"type": "object",
										"properties": {
											"matchExpressions": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
												}
											},
											"matchLabels": {"type": "object", "additionalProperties": "string"}
										}
									}
								}
							},
							"policyName": "string",
							"validationActions": {"type": "array", "items": "string"}
						}
					}
				}
			}
		}`,
		"admissionregistration.k8s.io/ValidatingAdmissionPolicy": `{
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"auditAnnotations": {
								"type": "array",
								"items": {"type": "object", "properties": {"key": "string", "valueExpression": "string"}}
							},
							"matchConditions": {
								"type": "array",
								"items": {"type": "object", "properties": {"expression": "string", "name": "string"}}
							},
							"matchConstraints": {
								"type": "object",
								"properties": {
									"excludeResourceRules": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {
												"apiGroups": {"type": "array", "items": "string"},
												"apiVersions": {"type": "array", "items": "string"},
												"operations": {"type": "array", "items": "string"},
												"resourceNames": {"type": "array", "items": "string"},
												"resources": {"type": "array", "items": "string"}
											}
										}
									},
									"namespaceSelector": {
										"type": "object",
										"properties": {
											"matchExpressions": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
												}
											},
											"matchLabels": {"type": "object", "additionalProperties": "string"}
										}
									},
									"objectSelector": {
										"type": "object",
										"properties": {
											"matchExpressions": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
												}
											},
											"matchLabels": {"type": "object", "additionalProperties": "string"}
										}
									},
									"resourceRules": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {
												"apiGroups": {"type": "array", "items": "string"},
												"apiVersions": {"type": "array", "items": "string"},
												"operations": {"type": "array", "items": "string"},
												"resourceNames": {"type": "array", "items": "string"},
												"resources": {"type": "array", "items": "string"}
											}
										}
									}
								}
							},
							"paramKind": {"type": "object", "properties": {"apiVersion": "string", "kind": "string"}},
							"validations": {
								"type": "array",
								"items": {
									"type": "object",
									"nullable": false,
									"properties": {
										"expression": {"type": "string", "nullable": false},
										"message": "string",
										"messageExpression": "string"
									},
									"required": ["expression"]
								}
							},
							"variables": {
								"type": "array",
								"items": {"type": "object", "properties": {"expression": "string", "name": "string"}}
							}
						}
					}
				}
			}
		}`,
		"apiregistration.k8s.io/APIService": `{
			"subject": {
				"properties": {
					"metadata": {"type": "object", "properties": {"name": "string"}},
					"spec": {
						"type": "object",
						"properties": {
							"caBundle": "string",
							"group": "string",
							"groupPriorityMinimum": "integer",
							"insecureSkipTLSVerify": "boolean",
							"service": {"type": "object", "properties": {"name": "string", "namespace": "string", "port": "integer"}},
							"version": "string",
							"versionPriority": "integer"
						}
					}
				}
			}
		}`,
		"autoscaling/HorizontalPodAutoscaler": `{
			"subject": {
				"properties": {
					"apiVersion": "string",
					"spec": {
						"type": "object",
						"properties": {
							"behavior": {
								"type": "object",
								"properties": {
									"scaleDown": {
										"type": "object",
										"properties": {
											"policies": {
												"type": "array",
												"items": {"type": "object", "properties": {"periodSeconds": "integer", "type": "string", "value": "integer"}}
											},
											"selectPolicy": "string",
											"stabilizationWindowSeconds": "integer"
										}
									},
									"scaleUp": {
										"type": "object",
										"properties": {
											"policies": {
												"type": "array",
												"items": {"type": "object", "properties": {"periodSeconds": "integer", "type": "string", "value": "integer"}}
											},
											"selectPolicy": "string",
											"stabilizationWindowSeconds": "integer"
										}
									}
								}
							},
							"maxReplicas": "integer",
							"metrics": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"containerResource": {
											"type": "object",
											"properties": {
												"container": "string",
												"name": "string",
												"target": {
													"type": "object",
													"properties": {
														"averageUtilization": "integer",
														"averageValue": "string or number",
														"type": "string",
														"value": "string or number"
													}
												}
											}
										},
										"external": {
											"type": "object",
											"properties": {
												"metric": {"type": "object", "properties": {"name": "string"}},
												"target": {
													"type": "object",
													"properties": {
														"averageUtilization": "integer",
														"averageValue": "string or number",
														"type": "string",
														"value": "string or number"
													}
												}
											}
										},
										"object": {
											"type": "object",
											"properties": {
												"describedObject": {"type": "object", "properties": {"apiVersion": "string", "kind": "string", "name": "string"}},
												"metric": {"type": "object", "properties": {"name": "string"}},
												"target": {
													"type": "object",
													"properties": {
														"averageUtilization": "integer",
														"averageValue": "string or number",
														"type": "string",
														"value": "string or number"
													}
												}
											}
										},
										"pods": {
											"type": "object",
											"properties": {
												"metric": {"type": "object", "properties": {"name": "string"}},
												"target": {
													"type": "object",
													"properties": {
														"averageUtilization": "integer",
														"averageValue": "string or number",
														"type": "string",
														"value": "string or number"
													}
												}
											}
										},
										"resource": {
											"type": "object",
											"properties": {
												"target": {
													"type": "object",
													"properties": {
														"averageUtilization": "integer",
														"averageValue": "string or number",
														"type": "string",
														"value": "string or number"
													}
												}
											}
										},
										"type": "string"
									}
								}
							},
							"minReplicas": "integer",
							"scaleTargetRef": {"type": "object", "properties": {"apiVersion": "string", "kind": "string", "name": "string"}}
						}
					}
				}
			},
			"request": {
				"properties": {
					"oldObject": {
						"type": "object",
						"properties": {
							"spec": {
								"type": "object",
								"properties": {"scaleTargetRef": {"type": "object", "properties": {"apiVersion": "string", "kind": "string"}}}
							}
						}
					}
				}
			}
		}`,
		"ConfigMap": `{
			"subject": {
				"properties": {
					"binaryData": {"type": "object", "additionalProperties": "string"},
					"data": {"type": "object", "additionalProperties": "string"},
					"stringData": {"type": "object", "additionalProperties": "string"}
				}
			}
		}`,
		"Secret": `{
			"subject": {
				"properties": {
					"binaryData": {"type": "object", "additionalProperties": "string"},
					"data": {"type": "object", "additionalProperties": "string"},
					"metadata": {
						"type": "object",
						"properties": {"annotations": {"type": "object", "properties": {"kubernetes.io/service-account.name": "string"}}}
					},
					"stringData": {"type": "object", "additionalProperties": "string"},
					"type": "string"
				}
			}
		}`,
		"batch/CronJob": `{
			"subject": {
				"properties": {
					"metadata": {"type": "object", "properties": {"generateName": "string", "name": "string"}},
					"spec": {
						"type": "object",
						"properties": {
							"failedJobsHistoryLimit": "integer",
							"jobTemplate": {
								"type": "object",
								"properties": {
									"spec": {
										"type": "object",
										"properties": {
											"activeDeadlineSeconds": "integer",
											"backoffLimit": "integer",
											"backoffLimitPerIndex": "integer",
											"completionMode": "string",
											"completions": "integer",
											"managedBy": "string",
											"manualSelector": "boolean",
											"maxFailedIndexes": "integer",
											"parallelism": "integer",
											"podFailurePolicy": {
												"type": "object",
												"properties": {
													"rules": {
														"type": "array",
														"items": {
															"type": "object",
															"properties": {
																"action": "string",
																"onExitCodes": {
																	"type": "object",
																	"properties": {"containerName": "string", "operator": "string", "values": {"type": "array", "items": "integer"}}
																},
																"onPodConditions": {"type": "array", "items": {"type": "object", "properties": {"status": "string", "type": "string"}}}
															}
														}
													}
												}
											},
											"podReplacementPolicy": "string",
											"selector": "object",
											"successPolicy": {
												"type": "object",
												"properties": {
													"rules": {
														"type": "array",
														"items": {"type": "object", "properties": {"succeededCount": "integer", "succeededIndexes": "string"}}
													}
												}
											},
											"template": {
												"type": "object",
												"properties": {
													"spec": {
														"type": "object",
														"properties": {
															"containers": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
															"initContainers": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
															"restartPolicy": "string"
														}
													}
												}
											},
											"ttlSecondsAfterFinished": "integer"
										}
									}
								}
							},
							"schedule": "string",
							"startingDeadlineSeconds": "integer",
							"successfulJobsHistoryLimit": "integer",
							"timeZone": "string"
						}
					}
				}
			},
			"request": {
				"properties": {
					"oldObject": {
						"type": "object",
						"properties": {"spec": {"type": "object", "properties": {"schedule": "string", "timeZone": "string"}}}
					}
				}
			}
		}`,
		"resource.k8s.io/DeviceClass": `{
			"subject": {
				"properties": {
					"apiVersion": "string",
					"spec": {
						"type": "object",
						"properties": {
							"config": {
								"type": "array",
								"items": {"type": "object", "properties": {"opaque": {"type": "object", "properties": {"driver": "string"}}}}
							},
							"selectors": {
								"type": "array",
								"items": {"type": "object", "properties": {"cel": {"type": "object", "properties": {"expression": "string"}}}}
							}
						}
					}
				}
			}
		}`,
		"policy/PodDisruptionBudget": `{
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"maxUnavailable": "string or number",
							"minAvailable": "string or number",
							"selector": {
								"type": "object",
								"properties": {
									"matchExpressions": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
										}
									},
									"matchLabels": {"type": "object", "additionalProperties": "string"}
								}
							}
						}
					}
				}
			}
		}`,
		"Endpoints": `{
			"subject": {
				"properties": {
					"subsets": {
						"type": "array",
						"items": {
							"type": "object",
							"properties": {
								"addresses": {
									"type": "array",
									"items": {"type": "object", "properties": {"hostname": "string", "ip": "string", "nodeName": "string"}}
								},
								"notReadyAddresses": {
									"type": "array",
									"items": {"type": "object", "properties": {"hostname": "string", "ip": "string", "nodeName": "string"}}
								},
								"ports": {
									"type": "array",
									"items": {"type": "object", "properties": {"appProtocol": "string", "name": "string", "port": "integer"}}
								}
							}
						}
					}
				}
			}
		}`,
		"discovery.k8s.io/EndpointSlice": `{
			"subject": {
				"properties": {
					"addressType": "string",
					"endpoints": {
						"type": "array",
						"items": {
							"type": "object",
							"properties": {
								"addresses": {"type": "array", "items": "string"},
								"hints": {
									"type": "object",
									"properties": {
										"forNodes": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
										"forZones": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}}
									}
								},
								"hostname": "string",
								"nodeName": "string"
							}
						}
					},
					"ports": {
						"type": "array",
						"items": {"type": "object", "properties": {"appProtocol": "string", "name": "string"}}
					}
				}
			}
		}`,
		"networking.k8s.io/Ingress": `{
			"subject": {
				"properties": {
					"apiVersion": "string",
					"metadata": {
						"type": "object",
						"properties": {"annotations": {"type": "object", "properties": {"kubernetes.io/ingress.class": "string"}}}
					},
					"spec": {
						"type": "object",
						"properties": {
							"defaultBackend": {
								"type": "object",
								"properties": {
									"resource": {"type": "object", "properties": {"apiGroup": "string", "kind": "string", "name": "string"}},
									"service": {
										"type": "object",
										"properties": {"name": "string", "port": {"type": "object", "properties": {"name": "string", "number": "integer"}}}
									}
								}
							},
							"ingressClassName": "string",
							"rules": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"host": "string",
										"http": {
											"type": "object",
											"properties": {
												"paths": {
													"type": "array",
													"items": {
														"type": "object",
														"properties": {
															"backend": {
																"type": "object",
																"properties": {
																	"resource": {"type": "object", "properties": {"apiGroup": "string", "kind": "string", "name": "string"}},
																	"service": {
																		"type": "object",
																		"properties": {"name": "string", "port": {"type": "object", "properties": {"name": "string", "number": "integer"}}}
																	}
																}
															},
															"path": "string",
															"pathType": "string"
														}
													}
												}
											}
										}
									}
								}
							},
							"tls": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {"hosts": {"type": "array", "items": "string"}, "secretName": "string"}
								}
							}
						}
					}
				}
			},
			"request": {
				"properties": {
					"oldObject": {
						"type": "object",
						"properties": {
							"spec": {
								"type": "object",
								"properties": {"tls": {"type": "array", "items": {"type": "object", "properties": {"secretName": "string"}}}}
							}
						}
					}
				}
			}
		}`,
		"networking.k8s.io/IngressClass": `{
			"subject": {
				"properties": {
					"apiVersion": "string",
					"spec": {
						"type": "object",
						"properties": {
							"controller": "string",
							"parameters": {
								"type": "object",
								"properties": {"apiGroup": "string", "kind": "string", "name": "string", "namespace": "string", "scope": "string"}
							}
						}
					}
				}
			},
			"request": {"properties": {"oldObject": "object"}}
		}`,
		"batch/Job": `{
			"subject": {
				"properties": {
					"metadata": {"type": "object", "properties": {"generateName": "string", "name": "string", "uid": "string"}},
					"spec": {
						"type": "object",
						"properties": {
							"activeDeadlineSeconds": "integer",
							"backoffLimit": "integer",
							"backoffLimitPerIndex": "integer",
							"completionMode": "string",
							"completions": "integer",
							"managedBy": "string",
							"manualSelector": "boolean",
							"maxFailedIndexes": "integer",
							"parallelism": "integer",
							"podFailurePolicy": {
								"type": "object",
								"properties": {
									"rules": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {
												"action": "string",
												"onExitCodes": {
													"type": "object",
													"properties": {"containerName": "string", "operator": "string", "values": {"type": "array", "items": "integer"}}
												},
												"onPodConditions": {"type": "array", "items": {"type": "object", "properties": {"status": "string", "type": "string"}}}
											}
										}
									}
								}
							},
							"podReplacementPolicy": "string",
							"selector": {
								"type": "object",
								"properties": {
									"matchExpressions": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
										}
									},
									"matchLabels": {"type": "object", "additionalProperties": "string"}
								}
							},
							"successPolicy": {
								"type": "object",
								"properties": {
									"rules": {
										"type": "array",
										"items": {"type": "object", "properties": {"succeededCount": "integer", "succeededIndexes": "string"}}
									}
								}
							},
							"template": {
								"type": "object",
								"properties": {
									"metadata": {"type": "object", "properties": {"labels": {"type": "object", "additionalProperties": "string"}}},
									"spec": {
										"type": "object",
										"properties": {
											"containers": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
											"initContainers": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
											"restartPolicy": "string"
										}
									}
								}
							},
							"ttlSecondsAfterFinished": "integer"
						}
					}
				}
			}
		}`,
		"LimitRange": `{
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"limits": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"default": {"type": "object", "additionalProperties": "string or number"},
										"defaultRequest": {"type": "object", "additionalProperties": "string or number"},
										"max": {"type": "object", "additionalProperties": "string or number"},
										"maxLimitRequestRatio": {"type": "object", "additionalProperties": "string or number"},
										"min": {"type": "object", "additionalProperties": "string or number"},
										"type": "string"
									}
								}
							}
						}
					}
				}
			}
		}`,
		"*": `{
			"subject": {
				"properties": {
					"apiVersion": {"type": "string", "nullable": false},
					"kind": {"type": "string", "nullable": false},
					"metadata": {
						"type": "object",
						"properties": {
							"annotations": {"type": "object", "additionalProperties": "string"},
							"finalizers": {"type": "array", "items": "string"},
							"generateName": "string",
							"labels": {"type": "object", "additionalProperties": "string"},
							"name": "string",
							"namespace": "string",
							"ownerReferences": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {"apiVersion": "string", "controller": "boolean", "kind": "string", "name": "string", "uid": "string"}
								}
							}
						}
					}
				},
				"required": ["apiVersion", "kind"]
			}
		}`,
		"networking.k8s.io/NetworkPolicy": `{
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"egress": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"ports": {
											"type": "array",
											"items": {"type": "object", "properties": {"endPort": "integer", "port": "string or number"}}
										},
										"to": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"ipBlock": {"type": "object", "properties": {"cidr": "string", "except": {"type": "array", "items": "string"}}},
													"namespaceSelector": {
														"type": "object",
														"properties": {
															"matchExpressions": {
																"type": "array",
																"items": {
																	"type": "object",
																	"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																}
															},
															"matchLabels": {"type": "object", "additionalProperties": "string"}
														}
													},
													"podSelector": {
														"type": "object",
														"properties": {
															"matchExpressions": {
																"type": "array",
																"items": {
																	"type": "object",
																	"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																}
															},
															"matchLabels": {"type": "object", "additionalProperties": "string"}
														}
													}
												}
											}
										}
									}
								}
							},
							"ingress": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"from": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"ipBlock": {"type": "object", "properties": {"cidr": "string", "except": {"type": "array", "items": "string"}}},
													"namespaceSelector": {
														"type": "object",
														"properties": {
															"matchExpressions": {
																"type": "array",
																"items": {
																	"type": "object",
																	"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																}
															},
															"matchLabels": {"type": "object", "additionalProperties": "string"}
														}
													},
													"podSelector": {
														"type": "object",
														"properties": {
															"matchExpressions": {
																"type": "array",
																"items": {
																	"type": "object",
																	"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																}
															},
															"matchLabels": {"type": "object", "additionalProperties": "string"}
														}
													}
												}
											}
										},
										"ports": {
											"type": "array",
											"items": {"type": "object", "properties": {"endPort": "integer", "port": "string or number"}}
										}
									}
								}
							},
							"podSelector": {
								"type": "object",
								"properties": {
									"matchExpressions": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
										}
									},
									"matchLabels": {"type": "object", "additionalProperties": "string"}
								}
							},
							"policyTypes": {"type": "array", "items": "string"}
						}
					}
				}
			}
		}`,
		"PersistentVolume": `{
			"subject": {
				"properties": {
					"metadata": {"type": "object", "properties": {"name": "string"}},
					"spec": {
						"type": "object",
						"properties": {
							"accessModes": {"type": "array", "items": "string"},
							"awsElasticBlockStore": {"type": "object", "properties": {"partition": "integer"}},
							"azureDisk": {"type": "object", "properties": {"diskURI": "string", "kind": "string"}},
							"azureFile": {"type": "object", "properties": {"secretNamespace": "string"}},
							"capacity": {"type": "object", "properties": {"storage": "string or number"}},
							"cephfs": "object",
							"cinder": {
								"type": "object",
								"properties": {"secretRef": {"type": "object", "properties": {"name": "string", "namespace": "string"}}}
							},
							"csi": {
								"type": "object",
								"properties": {
									"controllerExpandSecretRef": {"type": "object", "properties": {"name": "string", "namespace": "string"}},
									"controllerPublishSecretRef": {"type": "object", "properties": {"name": "string", "namespace": "string"}},
									"driver": "string",
									"nodeExpandSecretRef": {"type": "object", "properties": {"name": "string", "namespace": "string"}},
									"nodePublishSecretRef": {"type": "object", "properties": {"name": "string", "namespace": "string"}}
								}
							},
							"fc": {
								"type": "object",
								"properties": {
									"lun": "integer",
									"targetWWNs": {"type": "array", "items": "string"},
									"wwids": {"type": "array", "items": "string"}
								}
							},
							"flexVolume": {"type": "object", "properties": {"options": "object"}},
							"flocker": {"type": "object", "properties": {"datasetName": "string", "datasetUUID": "string"}},
							"gcePersistentDisk": {"type": "object", "properties": {"partition": "integer"}},
							"glusterfs": {"type": "object", "properties": {"endpointsNamespace": "string"}},
							"hostPath": {"type": "object", "properties": {"path": "string"}},
							"iscsi": {
								"type": "object",
								"properties": {
									"chapAuthDiscovery": "boolean",
									"chapAuthSession": "boolean",
									"initiatorName": "string",
									"iqn": "string",
									"lun": "integer",
									"secretRef": {"type": "object", "properties": {"name": "string"}},
									"targetPortal": "string"
								}
							},
							"local": {"type": "object", "properties": {"path": "string"}},
							"nfs": {"type": "object", "properties": {"path": "string"}},
							"nodeAffinity": {
								"type": "object",
								"properties": {
									"required": {
										"type": "object",
										"properties": {
											"nodeSelectorTerms": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {
														"matchExpressions": {
															"type": "array",
															"items": {
																"type": "object",
																"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
															}
														},
														"matchFields": {
															"type": "array",
															"items": {
																"type": "object",
																"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
															}
														}
													}
												}
											}
										}
									}
								}
							},
							"persistentVolumeReclaimPolicy": "string",
							"photonPersistentDisk": "object",
							"portworxVolume": "object",
							"quobyte": {"type": "object", "properties": {"registry": "string", "tenant": "string"}},
							"rbd": "object",
							"scaleIO": {"type": "object", "properties": {"volumeName": "string"}},
							"storageClassName": "string",
							"storageos": {
								"type": "object",
								"properties": {
									"secretRef": {"type": "object", "properties": {"name": "string", "namespace": "string"}},
									"volumeName": "string",
									"volumeNamespace": "string"
								}
							},
							"volumeAttributesClassName": "string",
							"vsphereVolume": "object"
						}
					}
				}
			}
		}`,
		"scheduling.k8s.io/PriorityClass": `{
			"subject": {
				"properties": {
					"globalDefault": "boolean",
					"metadata": {"type": "object", "properties": {"generateName": "string", "name": "string"}},
					"value": "integer"
				}
			}
		}`,
		"rbac.authorization.k8s.io/Role": `{
			"subject": {
				"properties": {
					"rules": {
						"type": "array",
						"items": {
							"type": "object",
							"properties": {
								"apiGroups": {"type": "array", "items": "string"},
								"nonResourceURLs": {"type": "array", "items": "string"},
								"resourceNames": {"type": "array", "items": "string"},
								"resources": {"type": "array", "items": "string"}
							}
						}
					}
				}
			}
		}`,
		"rbac.authorization.k8s.io/ClusterRole": `{
			"subject": {
				"properties": {
					"aggregationRule": {
						"type": "object",
						"properties": {
							"clusterRoleSelectors": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"matchExpressions": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
											}
										},
										"matchLabels": {"type": "object", "additionalProperties": "string"}
									}
								}
							}
						}
					},
					"rules": {
						"type": "array",
						"items": {
							"type": "object",
							"properties": {
								"apiGroups": {"type": "array", "items": "string"},
								"nonResourceURLs": {"type": "array", "items": "string"},
								"resourceNames": {"type": "array", "items": "string"},
								"resources": {"type": "array", "items": "string"}
							}
						}
					}
				}
			}
		}`,
		"rbac.authorization.k8s.io/RoleBinding": `{
			"subject": {
				"properties": {
					"roleRef": {"type": "object", "properties": {"apiGroup": "string", "kind": "string", "name": "string"}},
					"subjects": {
						"type": "array",
						"items": {"type": "object", "properties": {"apiGroup": "string", "kind": "string", "name": "string"}}
					}
				}
			}
		}`,
		"rbac.authorization.k8s.io/ClusterRoleBinding": `{
			"subject": {
				"properties": {
					"roleRef": {"type": "object", "properties": {"apiGroup": "string", "kind": "string", "name": "string"}},
					"subjects": {
						"type": "array",
						"items": {
							"type": "object",
							"properties": {"apiGroup": "string", "kind": "string", "name": "string", "namespace": "string"}
						}
					}
				}
			}
		}`,
		"resource.k8s.io/ResourceClaim": `{
			"subject": {
				"properties": {
					"apiVersion": "string",
					"spec": {
						"type": "object",
						"properties": {
							"devices": {
								"type": "object",
								"properties": {
									"config": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {
												"opaque": {"type": "object", "properties": {"driver": "string"}},
												"requests": {"type": "array", "items": "string"}
											}
										}
									},
									"constraints": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {
												"distinctAttribute": "string",
												"matchAttribute": "string",
												"requests": {"type": "array", "items": "string"}
											}
										}
									},
									"requests": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {
												"exactly": {
													"type": "object",
													"properties": {
														"allocationMode": "string",
														"count": "integer",
														"deviceClassName": "string",
														"selectors": {
															"type": "array",
															"items": {"type": "object", "properties": {"cel": {"type": "object", "properties": {"expression": "string"}}}}
														},
														"tolerations": {
															"type": "array",
															"items": {"type": "object", "properties": {"key": "string", "operator": "string", "value": "string"}}
														}
													}
												},
												"firstAvailable": {
													"type": "array",
													"items": {
														"type": "object",
														"properties": {
															"allocationMode": "string",
															"count": "integer",
															"deviceClassName": "string",
															"name": "string",
															"selectors": {
																"type": "array",
																"items": {"type": "object", "properties": {"cel": {"type": "object", "properties": {"expression": "string"}}}}
															},
															"tolerations": {
																"type": "array",
																"items": {"type": "object", "properties": {"key": "string", "operator": "string", "value": "string"}}
															}
														}
													}
												},
												"name": "string"
											}
										}
									}
								}
							}
						}
					}
				}
			}
		}`,
		"resource.k8s.io/ResourceClaimTemplate": `{
			"subject": {
				"properties": {
					"apiVersion": "string",
					"spec": {
						"type": "object",
						"properties": {
							"metadata": {
								"type": "object",
								"properties": {
									"annotations": {"type": "object", "additionalProperties": "string"},
									"creationTimestamp": "string",
									"deletionGracePeriodSeconds": "integer",
									"deletionTimestamp": "string",
									"finalizers": {"type": "array", "items": {"type": "string", "nullable": false}},
									"generateName": "string",
									"generation": "integer",
									"labels": {"type": "object", "additionalProperties": "string"},
									"managedFields": {"type": "array", "items": {"type": "object", "nullable": false}},
									"name": "string",
									"namespace": "string",
									"ownerReferences": {"type": "array", "items": {"type": "object", "nullable": false}},
									"resourceVersion": "string",
									"selfLink": "string",
									"uid": "string"
								}
							},
							"spec": {
								"type": "object",
								"properties": {
									"devices": {
										"type": "object",
										"properties": {
											"config": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {
														"opaque": {"type": "object", "properties": {"driver": "string"}},
														"requests": {"type": "array", "items": "string"}
													}
												}
											},
											"constraints": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {
														"distinctAttribute": "string",
														"matchAttribute": "string",
														"requests": {"type": "array", "items": "string"}
													}
												}
											},
											"requests": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {
														"exactly": {
															"type": "object",
															"properties": {
																"allocationMode": "string",
																"count": "integer",
																"deviceClassName": "string",
																"selectors": {
																	"type": "array",
																	"items": {"type": "object", "properties": {"cel": {"type": "object", "properties": {"expression": "string"}}}}
																},
																"tolerations": {
																	"type": "array",
																	"items": {"type": "object", "properties": {"key": "string", "operator": "string", "value": "string"}}
																}
															}
														},
														"firstAvailable": {
															"type": "array",
															"items": {
																"type": "object",
																"properties": {
																	"allocationMode": "string",
																	"count": "integer",
																	"deviceClassName": "string",
																	"name": "string",
																	"selectors": {
																		"type": "array",
																		"items": {"type": "object", "properties": {"cel": {"type": "object", "properties": {"expression": "string"}}}}
																	},
																	"tolerations": {
																		"type": "array",
																		"items": {"type": "object", "properties": {"key": "string", "operator": "string", "value": "string"}}
																	}
																}
															}
														},
														"name": "string"
													}
												}
											}
										}
									}
								}
							}
						}
					}
				}
			}
		}`,
		"ResourceQuota": `{
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"hard": {"type": "object", "additionalProperties": "string or number"},
							"scopeSelector": {
								"type": "object",
								"properties": {
									"matchExpressions": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {"operator": "string", "scopeName": "string", "values": {"type": "array", "items": "string"}}
										}
									}
								}
							},
							"scopes": {"type": "array", "items": "string"}
						}
					}
				}
			}
		}`,
		"apps/Deployment": `{
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"minReadySeconds": "integer",
							"progressDeadlineSeconds": "integer",
							"replicas": "integer",
							"revisionHistoryLimit": "integer",
							"selector": {
								"type": "object",
								"properties": {
									"matchExpressions": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
										}
									},
									"matchLabels": {"type": "object", "additionalProperties": "string"}
								}
							},
							"strategy": {
								"type": "object",
								"properties": {
									"rollingUpdate": {
										"type": "object",
										"properties": {"maxSurge": "string or number", "maxUnavailable": "string or number"}
									},
									"type": "string"
								}
							},
							"template": {
								"type": "object",
								"properties": {
									"metadata": {"type": "object", "properties": {"labels": {"type": "object", "additionalProperties": "string"}}}
								}
							}
						}
					}
				}
			}
		}`,
		"apps/DaemonSet": `{
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"minReadySeconds": "integer",
							"revisionHistoryLimit": "integer",
							"selector": {
								"type": "object",
								"properties": {
									"matchExpressions": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
										}
									},
									"matchLabels": {"type": "object", "additionalProperties": "string"}
								}
							},
							"template": {
								"type": "object",
								"properties": {
									"metadata": {"type": "object", "properties": {"labels": {"type": "object", "additionalProperties": "string"}}}
								}
							},
							"updateStrategy": {
								"type": "object",
								"properties": {
									"rollingUpdate": {
										"type": "object",
										"properties": {"maxSurge": "string or number", "maxUnavailable": "string or number"}
									},
									"type": "string"
								}
							}
						}
					}
				}
			}
		}`,
		"node.k8s.io/RuntimeClass": `{
			"subject": {
				"properties": {
					"handler": "string",
					"overhead": {
						"type": "object",
						"properties": {"podFixed": {"type": "object", "additionalProperties": "string or number"}}
					},
					"scheduling": {
						"type": "object",
						"properties": {
							"nodeSelector": {"type": "object", "additionalProperties": "string"},
							"tolerations": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"effect": "string",
										"key": "string",
										"operator": "string",
										"tolerationSeconds": "integer",
										"value": "string"
									}
								}
							}
						}
					}
				}
			}
		}`,
		"Service": `{
			"subject": {
				"properties": {
					"metadata": {
						"type": "object",
						"properties": {
							"annotations": {
								"type": "object",
								"properties": {
									"service.beta.kubernetes.io/load-balancer-source-ranges": "string",
									"service.kubernetes.io/topology-aware-hints": "string",
									"service.kubernetes.io/topology-mode": "string"
								}
							}
						}
					},
					"spec": {
						"type": "object",
						"properties": {
							"allocateLoadBalancerNodePorts": "boolean",
							"clusterIP": "string",
							"clusterIPs": {"type": "array", "items": "string"},
							"externalIPs": {"type": "array", "items": "string"},
							"externalName": "string",
							"externalTrafficPolicy": "string",
							"healthCheckNodePort": "integer",
							"ipFamilies": {"type": "array", "items": "string"},
							"ipFamilyPolicy": "string",
							"loadBalancerClass": "string",
							"loadBalancerSourceRanges": {"type": "array", "items": "string"},
							"ports": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"appProtocol": "string",
										"name": "string",
										"nodePort": "integer",
										"port": "integer",
										"protocol": "string",
										"targetPort": "string or number"
									}
								}
							},
							"selector": {"type": "object", "additionalProperties": "string"},
							"sessionAffinity": "string",
							"sessionAffinityConfig": {
								"type": "object",
								"properties": {"clientIP": {"type": "object", "properties": {"timeoutSeconds": "integer"}}}
							},
							"trafficDistribution": "string",
							"type": "string"
						}
					}
				}
			}
		}`,
		"apps/StatefulSet": `{
			"subject": {
				"properties": {
					"metadata": {"type": "object", "properties": {"generateName": "string", "name": "string"}},
					"spec": {
						"type": "object",
						"properties": {
							"minReadySeconds": "integer",
							"ordinals": {"type": "object", "properties": {"start": "integer"}},
							"persistentVolumeClaimRetentionPolicy": {"type": "object", "properties": {"whenDeleted": "string", "whenScaled": "string"}},
							"replicas": "integer",
							"selector": {
								"type": "object",
								"properties": {
									"matchExpressions": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
										}
									},
									"matchLabels": {"type": "object", "additionalProperties": "string"}
								}
							},
							"serviceName": "string",
							"template": {
								"type": "object",
								"properties": {
									"metadata": {"type": "object", "properties": {"labels": {"type": "object", "additionalProperties": "string"}}},
									"spec": {
										"type": "object",
										"properties": {
											"containers": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {
														"name": "string",
														"volumeDevices": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
														"volumeMounts": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}}
													}
												}
											},
											"initContainers": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {
														"name": "string",
														"volumeDevices": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
														"volumeMounts": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}}
													}
												}
											},
											"volumes": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {"ephemeral": "object", "name": "string", "persistentVolumeClaim": "object"}
												}
											}
										}
									}
								}
							},
							"updateStrategy": {
								"type": "object",
								"properties": {"rollingUpdate": {"type": "object", "properties": {"partition": "integer"}}, "type": "string"}
							},
							"volumeClaimTemplates": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"metadata": {"type": "object", "properties": {"name": "string"}},
										"spec": {
											"type": "object",
											"properties": {
												"accessModes": {"type": "array", "items": "string"},
												"dataSource": {
													"type": "object",
													"properties": {"apiGroup": "string", "kind": "string", "name": "string", "namespace": "string"}
												},
												"dataSourceRef": {
													"type": "object",
													"properties": {"apiGroup": "string", "kind": "string", "name": "string", "namespace": "string"}
												},
												"resources": {
													"type": "object",
													"properties": {"requests": {"type": "object", "properties": {"storage": "string or number"}}}
												},
												"selector": {
													"type": "object",
													"properties": {
														"matchExpressions": {
															"type": "array",
															"items": {
																"type": "object",
																"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
															}
														},
														"matchLabels": {"type": "object", "additionalProperties": "string"}
													}
												},
												"storageClassName": "string",
												"volumeAttributesClassName": "string"
											}
										}
									}
								}
							}
						}
					}
				}
			},
			"request": {
				"properties": {
					"oldObject": {
						"type": "object",
						"properties": {
							"metadata": {"type": "object", "properties": {"generateName": "string", "name": "string"}},
							"spec": {
								"type": "object",
								"properties": {"ordinals": {"type": "object", "properties": {"start": "integer"}}, "replicas": "integer"}
							}
						}
					}
				}
			}
		}`,
		"storage.k8s.io/StorageClass": `{
			"subject": {
				"properties": {
					"allowedTopologies": {
						"type": "array",
						"items": {
							"type": "object",
							"properties": {
								"matchLabelExpressions": {
									"type": "array",
									"items": {"type": "object", "properties": {"key": "string", "values": {"type": "array", "items": "string"}}}
								}
							}
						}
					},
					"parameters": {"type": "object", "additionalProperties": "string"},
					"provisioner": "string"
				}
			}
		}`,
		"PersistentVolumeClaim": `{
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"accessModes": {"type": "array", "items": "string"},
							"dataSource": {"type": "object", "properties": {"apiGroup": "string", "kind": "string", "name": "string"}},
							"dataSourceRef": {
								"type": "object",
								"properties": {"apiGroup": "string", "kind": "string", "name": "string", "namespace": "string"}
							},
							"resources": {
								"type": "object",
								"properties": {"requests": {"type": "object", "properties": {"storage": "string or number"}}}
							},
							"selector": {
								"type": "object",
								"properties": {
									"matchExpressions": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
										}
									},
									"matchLabels": {"type": "object", "additionalProperties": "string"}
								}
							},
							"storageClassName": "string",
							"volumeAttributesClassName": "string"
						}
					}
				}
			}
		}`,
		"admissionregistration.k8s.io/MutatingWebhookConfiguration": `{
			"subject": {
				"properties": {
					"webhooks": {
						"type": "array",
						"items": {
							"type": "object",
							"properties": {
								"admissionReviewVersions": {"type": "array", "items": "string"},
								"clientConfig": {
									"type": "object",
									"properties": {"service": {"type": "object", "properties": {"path": "string", "port": "integer"}}, "url": "string"}
								},
								"matchConditions": {
									"type": "array",
									"items": {"type": "object", "properties": {"expression": "string", "name": "string"}}
								},
								"name": "string",
								"namespaceSelector": {
									"type": "object",
									"properties": {
										"matchExpressions": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
											}
										},
										"matchLabels": {"type": "object", "additionalProperties": "string"}
									}
								},
								"objectSelector": {
									"type": "object",
									"properties": {
										"matchExpressions": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
											}
										},
										"matchLabels": {"type": "object", "additionalProperties": "string"}
									}
								},
								"reinvocationPolicy": "string",
								"rules": {
									"type": "array",
									"items": {
										"type": "object",
										"properties": {
											"apiGroups": {"type": "array", "items": "string"},
											"apiVersions": {"type": "array", "items": "string"},
											"operations": {"type": "array", "items": "string"},
											"resources": {"type": "array", "items": "string"},
											"scope": "string"
										}
									}
								},
								"timeoutSeconds": "integer"
							}
						}
					}
				}
			},
			"request": {
				"properties": {
					"oldObject": {
						"type": "object",
						"properties": {"webhooks": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}}}
					}
				}
			}
		}`,
		"admissionregistration.k8s.io/ValidatingWebhookConfiguration": `{
			"subject": {
				"properties": {
					"webhooks": {
						"type": "array",
						"items": {
							"type": "object",
							"properties": {
								"admissionReviewVersions": {"type": "array", "items": "string"},
								"clientConfig": {
									"type": "object",
									"properties": {"service": {"type": "object", "properties": {"path": "string", "port": "integer"}}, "url": "string"}
								},
								"matchConditions": {
									"type": "array",
									"items": {"type": "object", "properties": {"expression": "string", "name": "string"}}
								},
								"name": "string",
								"namespaceSelector": {
									"type": "object",
									"properties": {
										"matchExpressions": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
											}
										},
										"matchLabels": {"type": "object", "additionalProperties": "string"}
									}
								},
								"objectSelector": {
									"type": "object",
									"properties": {
										"matchExpressions": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
											}
										},
										"matchLabels": {"type": "object", "additionalProperties": "string"}
									}
								},
								"reinvocationPolicy": "string",
								"rules": {
									"type": "array",
									"items": {
										"type": "object",
										"properties": {
											"apiGroups": {"type": "array", "items": "string"},
											"apiVersions": {"type": "array", "items": "string"},
											"operations": {"type": "array", "items": "string"},
											"resources": {"type": "array", "items": "string"},
											"scope": "string"
										}
									}
								},
								"timeoutSeconds": "integer"
							}
						}
					}
				}
			},
			"request": {
				"properties": {
					"oldObject": {
						"type": "object",
						"properties": {"webhooks": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}}}
					}
				}
			}
		}`,
		"ReplicationController": `{
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"minReadySeconds": "integer",
							"replicas": "integer",
							"selector": {"type": "object", "additionalProperties": "string"},
							"template": {
								"type": "object",
								"properties": {
									"metadata": {"type": "object", "properties": {"labels": {"type": "object", "additionalProperties": "string"}}}
								}
							}
						}
					}
				}
			}
		}`,
		"apps/ReplicaSet": `{
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"minReadySeconds": "integer",
							"replicas": "integer",
							"selector": {
								"type": "object",
								"properties": {
									"matchExpressions": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
										}
									},
									"matchLabels": {"type": "object", "additionalProperties": "string"}
								}
							},
							"template": {
								"type": "object",
								"properties": {
									"metadata": {"type": "object", "properties": {"labels": {"type": "object", "additionalProperties": "string"}}}
								}
							}
						}
					}
				}
			}
		}`,
	},
}

by_policy := {
	"container-limits": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"resources": {
											"type": "object",
											"properties": {"limits": {"type": "object", "additionalProperties": "string or number"}}
										}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"resources": {
											"type": "object",
											"properties": {"limits": {"type": "object", "additionalProperties": "string or number"}}
										}
									}
								}
							},
							"resources": {
								"type": "object",
								"properties": {"limits": {"type": "object", "additionalProperties": "string or number"}}
							}
						}
					}
				}
			}
		}
	}`,
	"gpu-accelerator-allowed": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"affinity": {
								"type": "object",
								"properties": {
									"nodeAffinity": {
										"type": "object",
										"properties": {
											"requiredDuringSchedulingIgnoredDuringExecution": {
												"type": "object",
												"properties": {
													"nodeSelectorTerms": {
														"type": "array",
														"items": {
															"type": "object",
															"properties": {
																"matchExpressions": {
																	"type": "array",
																	"items": {
																		"type": "object",
																		"properties": {
																			"key": "string",
																			"operator": "string",
																			"values": {"type": "array", "items": {"type": "string", "nullable": false}}
																		}
																	}
																},
																"matchFields": {
																	"type": "array",
																	"items": {
																		"type": "object",
																		"properties": {"operator": "string", "values": {"type": "array", "items": "string"}}
																	}
																}
															}
														}
													}
												}
											}
										}
									}
								}
							},
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"resources": {
											"type": "object",
											"properties": {
												"limits": {"type": "object", "additionalProperties": "string or number"},
												"requests": {"type": "object", "additionalProperties": "string or number"}
											}
										}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"resources": {
											"type": "object",
											"properties": {
												"limits": {"type": "object", "additionalProperties": "string or number"},
												"requests": {"type": "object", "additionalProperties": "string or number"}
											}
										}
									}
								}
							},
							"nodeSelector": {"type": "object", "additionalProperties": "string"}
						}
					}
				}
			},
			"oldPod": {
				"properties": {"spec": {"type": "object", "properties": {"schedulingGates": {"type": "array", "items": "object"}}}}
			},
			"request": {"properties": {"oldObject": "object"}}
		}
	}`,
	"gpu-accelerator-available": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"affinity": {
								"type": "object",
								"properties": {
									"nodeAffinity": {
										"type": "object",
										"properties": {
											"requiredDuringSchedulingIgnoredDuringExecution": {
												"type": "object",
												"properties": {
													"nodeSelectorTerms": {
														"type": "array",
														"items": {
															"type": "object",
															"properties": {
																"matchExpressions": {
																	"type": "array",
																	"items": {
																		"type": "object",
																		"properties": {
																			"key": "string",
																			"operator": "string",
																			"values": {"type": "array", "items": {"type": "string", "nullable": false}}
																		}
																	}
																},
																"matchFields": {
																	"type": "array",
																	"items": {
																		"type": "object",
																		"properties": {"operator": "string", "values": {"type": "array", "items": "string"}}
																	}
																}
															}
														}
													}
												}
											}
										}
									}
								}
							},
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"resources": {
											"type": "object",
											"properties": {
												"limits": {"type": "object", "additionalProperties": "string or number"},
												"requests": {"type": "object", "additionalProperties": "string or number"}
											}
										}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"resources": {
											"type": "object",
											"properties": {
												"limits": {"type": "object", "additionalProperties": "string or number"},
												"requests": {"type": "object", "additionalProperties": "string or number"}
											}
										}
									}
								}
							},
							"nodeSelector": {"type": "object", "additionalProperties": "string"}
						}
					}
				}
			},
			"oldPod": {
				"properties": {"spec": {"type": "object", "properties": {"schedulingGates": {"type": "array", "items": "object"}}}}
			},
			"request": {"properties": {"oldObject": "object"}}
		}
	}`,
	"gpu-accelerator-chosen": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"affinity": {
								"type": "object",
								"properties": {
									"nodeAffinity": {
										"type": "object",
										"properties": {
											"requiredDuringSchedulingIgnoredDuringExecution": {
												"type": "object",
												"properties": {
													"nodeSelectorTerms": {
														"type": "array",
														"items": {
															"type": "object",
															"properties": {
																"matchExpressions": {
																	"type": "array",
																	"items": {
																		"type": "object",
																		"properties": {
																			"key": "string",
																			"operator": "string",
																			"values": {"type": "array", "items": {"type": "string", "nullable": false}}
																		}
																	}
																},
																"matchFields": {
																	"type": "array",
																	"items": {
																		"type": "object",
																		"properties": {"operator": "string", "values": {"type": "array", "items": "string"}}
																	}
																}
															}
														}
													}
												}
											}
										}
									}
								}
							},
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"resources": {
											"type": "object",
											"properties": {
												"limits": {"type": "object", "additionalProperties": "string or number"},
												"requests": {"type": "object", "additionalProperties": "string or number"}
											}
										}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"resources": {
											"type": "object",
											"properties": {
												"limits": {"type": "object", "additionalProperties": "string or number"},
												"requests": {"type": "object", "additionalProperties": "string or number"}
											}
										}
									}
								}
							},
							"nodeSelector": {"type": "object", "additionalProperties": "string"}
						}
					}
				}
			},
			"oldPod": {
				"properties": {"spec": {"type": "object", "properties": {"schedulingGates": {"type": "array", "items": "object"}}}}
			},
			"request": {"properties": {"oldObject": "object"}}
		}
	}`,
	"gpu-label-needs-request": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": {
						"type": "object",
						"properties": {"labels": {"type": "object", "properties": {"gpu-enabled": "string"}}}
					},
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"resources": {
											"type": "object",
											"properties": {
												"limits": {"type": "object", "additionalProperties": "string or number"},
												"requests": {"type": "object", "additionalProperties": "string or number"}
											}
										}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"resources": {
											"type": "object",
											"properties": {
												"limits": {"type": "object", "additionalProperties": "string or number"},
												"requests": {"type": "object", "additionalProperties": "string or number"}
											}
										}
									}
								}
							}
						}
					}
				}
			},
			"subject": {"properties": {"metadata": {"type": "object", "properties": {"namespace": "string"}}}},
			"oldPod": {
				"properties": {
					"metadata": {
						"type": "object",
						"properties": {"labels": {"type": "object", "properties": {"gpu-enabled": "string"}}}
					}
				}
			},
			"request": {"properties": {"oldObject": {"type": "object", "properties": {"metadata": "object"}}}}
		}
	}`,
	"gpu-mixed-containers": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"resources": {
											"type": "object",
											"properties": {
												"limits": {"type": "object", "additionalProperties": "string or number"},
												"requests": {"type": "object", "additionalProperties": "string or number"}
											}
										}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"resources": {
											"type": "object",
											"properties": {
												"limits": {"type": "object", "additionalProperties": "string or number"},
												"requests": {"type": "object", "additionalProperties": "string or number"}
											}
										}
									}
								}
							},
							"resources": {
								"type": "object",
								"properties": {
									"limits": {"type": "object", "additionalProperties": "string or number"},
									"requests": {"type": "object", "additionalProperties": "string or number"}
								}
							}
						}
					}
				}
			}
		}
	}`,
	"gpu-namespace-ceiling": `{
		"Pod": {
			"podPath": true,
			"replicas": true,
			"pod": {
				"properties": {
					"metadata": "object",
					"spec": {
						"type": "object",
						"properties": {
							"affinity": {
								"type": "object",
								"properties": {
									"nodeAffinity": {
										"type": "object",
										"properties": {
											"requiredDuringSchedulingIgnoredDuringExecution": {
												"type": "object",
												"properties": {
													"nodeSelectorTerms": {
														"type": "array",
														"items": {
															"type": "object",
															"properties": {
																"matchExpressions": {
																	"type": "array",
																	"items": {
																		"type": "object",
																		"properties": {
																			"key": "string",
																			"operator": "string",
																			"values": {"type": "array", "items": {"type": "string", "nullable": false}}
																		}
																	}
																},
																"matchFields": {
																	"type": "array",
																	"items": {
																		"type": "object",
																		"properties": {"operator": "string", "values": {"type": "array", "items": "string"}}
																	}
																}
															}
														}
													}
												}
											}
										}
									}
								}
							},
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"resources": {
											"type": "object",
											"properties": {
												"limits": {"type": "object", "additionalProperties": "string or number"},
												"requests": {"type": "object", "additionalProperties": "string or number"}
											}
										}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"resources": {
											"type": "object",
											"properties": {
												"limits": {"type": "object", "additionalProperties": "string or number"},
												"requests": {"type": "object", "additionalProperties": "string or number"}
											}
										},
										"restartPolicy": "string"
									}
								}
							},
							"nodeSelector": {"type": "object", "additionalProperties": "string"}
						}
					},
					"status": {"type": "object", "properties": {"phase": "string"}}
				}
			},
			"subject": {
				"properties": {
					"metadata": {
						"type": "object",
						"properties": {
							"generateName": "string",
							"labels": {"type": "object", "properties": {"pod-template-hash": "string"}},
							"name": "string",
							"namespace": "string",
							"ownerReferences": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {"apiVersion": "string", "controller": "boolean", "kind": "string", "name": "string"}
								}
							},
							"uid": "string"
						}
					}
				}
			}
		}
	}`,
	"gpu-namespace-enabled": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": "object",
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"resources": {
											"type": "object",
											"properties": {
												"limits": {"type": "object", "additionalProperties": "string or number"},
												"requests": {"type": "object", "additionalProperties": "string or number"}
											}
										}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"resources": {
											"type": "object",
											"properties": {
												"limits": {"type": "object", "additionalProperties": "string or number"},
												"requests": {"type": "object", "additionalProperties": "string or number"}
											}
										}
									}
								}
							}
						}
					}
				}
			},
			"subject": {"properties": {"metadata": {"type": "object", "properties": {"namespace": "string"}}}}
		}
	}`,
	"gpu-pod-level": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {"resources": {"type": "object", "properties": {"limits": "object", "requests": "object"}}}
					}
				}
			}
		}
	}`,
	"gpu-request-limit": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"resources": {
											"type": "object",
											"properties": {
												"limits": {"type": "object", "additionalProperties": "string or number"},
												"requests": {"type": "object", "additionalProperties": "string or number"}
											}
										}
									}
								}
							},
							"ephemeralContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"resources": {
											"type": "object",
											"properties": {
												"limits": {"type": "object", "additionalProperties": "string or number"},
												"requests": {"type": "object", "additionalProperties": "string or number"}
											}
										}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"resources": {
											"type": "object",
											"properties": {
												"limits": {"type": "object", "additionalProperties": "string or number"},
												"requests": {"type": "object", "additionalProperties": "string or number"}
											}
										}
									}
								}
							}
						}
					}
				}
			}
		}
	}`,
	"gpu-resource-name": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"resources": {"type": "object", "properties": {"limits": "object", "requests": "object"}}
									}
								}
							},
							"ephemeralContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"resources": {"type": "object", "properties": {"limits": "object", "requests": "object"}}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"resources": {"type": "object", "properties": {"limits": "object", "requests": "object"}}
									}
								}
							}
						}
					}
				}
			}
		}
	}`,
	"gpu-resource-typo": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"resources": {"type": "object", "properties": {"limits": "object", "requests": "object"}}
									}
								}
							},
							"ephemeralContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"resources": {"type": "object", "properties": {"limits": "object", "requests": "object"}}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"resources": {"type": "object", "properties": {"limits": "object", "requests": "object"}}
									}
								}
							}
						}
					}
				}
			}
		}
	}`,
	"gpu-team-namespace": `{
		"Namespace": {
			"subject": {
				"properties": {
					"metadata": {
						"type": "object",
						"properties": {
							"annotations": {"type": "object", "properties": {"team": "string"}},
							"labels": {"type": "object", "properties": {"gpu-enabled": "string"}}
						}
					}
				}
			}
		}
	}`,
	"gpu-whole-number": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"resources": {
											"type": "object",
											"properties": {
												"limits": {"type": "object", "additionalProperties": "string or number"},
												"requests": {"type": "object", "additionalProperties": "string or number"}
											}
										}
									}
								}
							},
							"ephemeralContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"resources": {
											"type": "object",
											"properties": {
												"limits": {"type": "object", "additionalProperties": "string or number"},
												"requests": {"type": "object", "additionalProperties": "string or number"}
											}
										}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"resources": {
											"type": "object",
											"properties": {
												"limits": {"type": "object", "additionalProperties": "string or number"},
												"requests": {"type": "object", "additionalProperties": "string or number"}
											}
										}
									}
								}
							}
						}
					}
				}
			}
		}
	}`,
	"no-latest-image": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"ephemeralContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"initContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}}
						}
					}
				}
			},
			"oldPod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"ephemeralContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"initContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}}
						}
					}
				}
			},
			"request": {"properties": {"oldObject": "object"}}
		}
	}`,
	"node-port-range": `{
		"Service": {
			"subject": {
				"properties": {
					"metadata": {"type": "object", "properties": {"uid": "string"}},
					"spec": {
						"type": "object",
						"properties": {
							"healthCheckNodePort": "integer",
							"ports": {"type": "array", "items": {"type": "object", "properties": {"nodePort": "integer"}}},
							"type": "string"
						}
					}
				}
			}
		}
	}`,
	"pod-security-misplaced": `{
		"Namespace": {
			"subject": {
				"properties": {
					"metadata": {
						"type": "object",
						"properties": {
							"annotations": {
								"type": "object",
								"properties": {
									"pod-security.kubernetes.io/audit": "string",
									"pod-security.kubernetes.io/audit-version": "string",
									"pod-security.kubernetes.io/enforce": "string",
									"pod-security.kubernetes.io/enforce-version": "string",
									"pod-security.kubernetes.io/warn": "string",
									"pod-security.kubernetes.io/warn-version": "string"
								}
							},
							"labels": {
								"type": "object",
								"properties": {
									"pod-security.kubernetes.io/audit": "string",
									"pod-security.kubernetes.io/audit-version": "string",
									"pod-security.kubernetes.io/enforce": "string",
									"pod-security.kubernetes.io/enforce-version": "string",
									"pod-security.kubernetes.io/warn": "string",
									"pod-security.kubernetes.io/warn-version": "string"
								}
							},
							"namespace": "string"
						}
					}
				}
			}
		},
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": {
						"type": "object",
						"properties": {
							"annotations": {
								"type": "object",
								"properties": {
									"pod-security.kubernetes.io/audit": "string",
									"pod-security.kubernetes.io/audit-version": "string",
									"pod-security.kubernetes.io/enforce": "string",
									"pod-security.kubernetes.io/enforce-version": "string",
									"pod-security.kubernetes.io/warn": "string",
									"pod-security.kubernetes.io/warn-version": "string"
								}
							},
							"labels": {
								"type": "object",
								"properties": {
									"pod-security.kubernetes.io/audit": "string",
									"pod-security.kubernetes.io/audit-version": "string",
									"pod-security.kubernetes.io/enforce": "string",
									"pod-security.kubernetes.io/enforce-version": "string",
									"pod-security.kubernetes.io/warn": "string",
									"pod-security.kubernetes.io/warn-version": "string"
								}
							}
						}
					}
				}
			},
			"subject": {
				"properties": {
					"metadata": {"type": "object", "properties": {"annotations": "object", "labels": "object", "namespace": "string"}}
				}
			}
		}
	}`,
	"pss-apparmor": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": {
						"type": "object",
						"properties": {"annotations": {"type": "object", "additionalProperties": "string"}}
					},
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {
											"type": "object",
											"properties": {"appArmorProfile": {"type": "object", "properties": {"type": "string"}}}
										}
									}
								}
							},
							"ephemeralContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {
											"type": "object",
											"properties": {"appArmorProfile": {"type": "object", "properties": {"type": "string"}}}
										}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {
											"type": "object",
											"properties": {"appArmorProfile": {"type": "object", "properties": {"type": "string"}}}
										}
									}
								}
							},
							"securityContext": {
								"type": "object",
								"properties": {"appArmorProfile": {"type": "object", "properties": {"type": "string"}}}
							}
						}
					}
				}
			},
			"subject": {"properties": {"metadata": {"type": "object", "properties": {"namespace": "string"}}}},
			"oldPod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"ephemeralContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"initContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}}
						}
					}
				}
			},
			"request": {"properties": {"oldObject": "object"}}
		}
	}`,
	"pss-capabilities": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": "object",
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {
											"type": "object",
											"properties": {"capabilities": {"type": "object", "properties": {"add": {"type": "array", "items": "string"}}}}
										}
									}
								}
							},
							"ephemeralContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {
											"type": "object",
											"properties": {"capabilities": {"type": "object", "properties": {"add": {"type": "array", "items": "string"}}}}
										}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {
											"type": "object",
											"properties": {"capabilities": {"type": "object", "properties": {"add": {"type": "array", "items": "string"}}}}
										}
									}
								}
							}
						}
					}
				}
			},
			"subject": {"properties": {"metadata": {"type": "object", "properties": {"namespace": "string"}}}},
			"oldPod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"ephemeralContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"initContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}}
						}
					}
				}
			},
			"request": {"properties": {"oldObject": "object"}}
		}
	}`,
	"pss-drop-capabilities": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": "object",
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {
											"type": "object",
											"properties": {
												"capabilities": {
													"type": "object",
													"properties": {"add": {"type": "array", "items": "string"}, "drop": {"type": "array", "items": "string"}}
												}
											}
										}
									}
								}
							},
							"ephemeralContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {
											"type": "object",
											"properties": {
												"capabilities": {
													"type": "object",
													"properties": {"add": {"type": "array", "items": "string"}, "drop": {"type": "array", "items": "string"}}
												}
											}
										}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {
											"type": "object",
											"properties": {
												"capabilities": {
													"type": "object",
													"properties": {"add": {"type": "array", "items": "string"}, "drop": {"type": "array", "items": "string"}}
												}
											}
										}
									}
								}
							},
							"os": {"type": "object", "properties": {"name": "string"}}
						}
					}
				}
			},
			"subject": {"properties": {"metadata": {"type": "object", "properties": {"namespace": "string"}}}},
			"oldPod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"ephemeralContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"initContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}}
						}
					}
				}
			},
			"request": {"properties": {"oldObject": "object"}}
		}
	}`,
	"pss-host-namespaces": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": "object",
					"spec": {
						"type": "object",
						"properties": {
							"containers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"ephemeralContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"hostIPC": "boolean",
							"hostNetwork": "boolean",
							"hostPID": "boolean",
							"initContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}}
						}
					}
				}
			},
			"subject": {"properties": {"metadata": {"type": "object", "properties": {"namespace": "string"}}}},
			"oldPod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"ephemeralContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"initContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}}
						}
					}
				}
			},
			"request": {"properties": {"oldObject": "object"}}
		}
	}`,
	"pss-host-path": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": "object",
					"spec": {
						"type": "object",
						"properties": {
							"containers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"ephemeralContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"initContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"volumes": {"type": "array", "items": {"type": "object", "properties": {"hostPath": "object", "name": "string"}}}
						}
					}
				}
			},
			"subject": {"properties": {"metadata": {"type": "object", "properties": {"namespace": "string"}}}},
			"oldPod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"ephemeralContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"initContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}}
						}
					}
				}
			},
			"request": {"properties": {"oldObject": "object"}}
		}
	}`,
	"pss-host-ports": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": "object",
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"ports": {
											"type": "array",
											"items": {"type": "object", "properties": {"containerPort": "integer", "hostPort": "integer"}}
										}
									}
								}
							},
							"ephemeralContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"ports": {
											"type": "array",
											"items": {"type": "object", "properties": {"containerPort": "integer", "hostPort": "integer"}}
										}
									}
								}
							},
							"hostNetwork": "boolean",
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"ports": {
											"type": "array",
											"items": {"type": "object", "properties": {"containerPort": "integer", "hostPort": "integer"}}
										}
									}
								}
							}
						}
					}
				}
			},
			"subject": {"properties": {"metadata": {"type": "object", "properties": {"namespace": "string"}}}},
			"oldPod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"ephemeralContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"initContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}}
						}
					}
				}
			},
			"request": {"properties": {"oldObject": "object"}}
		}
	}`,
	"pss-host-probes": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": "object",
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"lifecycle": {
											"type": "object",
											"properties": {
												"postStart": {
													"type": "object",
													"properties": {
														"httpGet": {"type": "object", "properties": {"host": "string"}},
														"tcpSocket": {"type": "object", "properties": {"host": "string"}}
													}
												},
												"preStop": {
													"type": "object",
													"properties": {
														"httpGet": {"type": "object", "properties": {"host": "string"}},
														"tcpSocket": {"type": "object", "properties": {"host": "string"}}
													}
												}
											}
										},
										"livenessProbe": {
											"type": "object",
											"properties": {
												"httpGet": {"type": "object", "properties": {"host": "string"}},
												"tcpSocket": {"type": "object", "properties": {"host": "string"}}
											}
										},
										"name": "string",
										"readinessProbe": {
											"type": "object",
											"properties": {
												"httpGet": {"type": "object", "properties": {"host": "string"}},
												"tcpSocket": {"type": "object", "properties": {"host": "string"}}
											}
										},
										"startupProbe": {
											"type": "object",
											"properties": {
												"httpGet": {"type": "object", "properties": {"host": "string"}},
												"tcpSocket": {"type": "object", "properties": {"host": "string"}}
											}
										}
									}
								}
							},
							"ephemeralContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"lifecycle": {
											"type": "object",
											"properties": {
												"postStart": {
													"type": "object",
													"properties": {
														"httpGet": {"type": "object", "properties": {"host": "string"}},
														"tcpSocket": {"type": "object", "properties": {"host": "string"}}
													}
												},
												"preStop": {
													"type": "object",
													"properties": {
														"httpGet": {"type": "object", "properties": {"host": "string"}},
														"tcpSocket": {"type": "object", "properties": {"host": "string"}}
													}
												}
											}
										},
										"livenessProbe": {
											"type": "object",
											"properties": {
												"httpGet": {"type": "object", "properties": {"host": "string"}},
												"tcpSocket": {"type": "object", "properties": {"host": "string"}}
											}
										},
										"name": "string",
										"readinessProbe": {
											"type": "object",
											"properties": {
												"httpGet": {"type": "object", "properties": {"host": "string"}},
												"tcpSocket": {"type": "object", "properties": {"host": "string"}}
											}
										},
										"startupProbe": {
											"type": "object",
											"properties": {
												"httpGet": {"type": "object", "properties": {"host": "string"}},
												"tcpSocket": {"type": "object", "properties": {"host": "string"}}
											}
										}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"lifecycle": {
											"type": "object",
											"properties": {
												"postStart": {
													"type": "object",
													"properties": {
														"httpGet": {"type": "object", "properties": {"host": "string"}},
														"tcpSocket": {"type": "object", "properties": {"host": "string"}}
													}
												},
												"preStop": {
													"type": "object",
													"properties": {
														"httpGet": {"type": "object", "properties": {"host": "string"}},
														"tcpSocket": {"type": "object", "properties": {"host": "string"}}
													}
												}
											}
										},
										"livenessProbe": {
											"type": "object",
											"properties": {
												"httpGet": {"type": "object", "properties": {"host": "string"}},
												"tcpSocket": {"type": "object", "properties": {"host": "string"}}
											}
										},
										"name": "string",
										"readinessProbe": {
											"type": "object",
											"properties": {
												"httpGet": {"type": "object", "properties": {"host": "string"}},
												"tcpSocket": {"type": "object", "properties": {"host": "string"}}
											}
										},
										"startupProbe": {
											"type": "object",
											"properties": {
												"httpGet": {"type": "object", "properties": {"host": "string"}},
												"tcpSocket": {"type": "object", "properties": {"host": "string"}}
											}
										}
									}
								}
							}
						}
					}
				}
			},
			"subject": {"properties": {"metadata": {"type": "object", "properties": {"namespace": "string"}}}},
			"oldPod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"ephemeralContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"initContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}}
						}
					}
				}
			},
			"request": {"properties": {"oldObject": "object"}}
		}
	}`,
	"pss-host-process": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": "object",
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {
											"type": "object",
											"properties": {"windowsOptions": {"type": "object", "properties": {"hostProcess": "boolean"}}}
										}
									}
								}
							},
							"ephemeralContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {
											"type": "object",
											"properties": {"windowsOptions": {"type": "object", "properties": {"hostProcess": "boolean"}}}
										}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {
											"type": "object",
											"properties": {"windowsOptions": {"type": "object", "properties": {"hostProcess": "boolean"}}}
										}
									}
								}
							},
							"securityContext": {
								"type": "object",
								"properties": {"windowsOptions": {"type": "object", "properties": {"hostProcess": "boolean"}}}
							}
						}
					}
				}
			},
			"subject": {"properties": {"metadata": {"type": "object", "properties": {"namespace": "string"}}}},
			"oldPod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"ephemeralContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"initContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}}
						}
					}
				}
			},
			"request": {"properties": {"oldObject": "object"}}
		}
	}`,
	"pss-privilege-escalation": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": "object",
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {"type": "object", "properties": {"allowPrivilegeEscalation": "boolean"}}
									}
								}
							},
							"ephemeralContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {"type": "object", "properties": {"allowPrivilegeEscalation": "boolean"}}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {"type": "object", "properties": {"allowPrivilegeEscalation": "boolean"}}
									}
								}
							},
							"os": {"type": "object", "properties": {"name": "string"}}
						}
					}
				}
			},
			"subject": {"properties": {"metadata": {"type": "object", "properties": {"namespace": "string"}}}},
			"oldPod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"ephemeralContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"initContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}}
						}
					}
				}
			},
			"request": {"properties": {"oldObject": "object"}}
		}
	}`,
	"pss-privileged": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": "object",
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {"type": "object", "properties": {"privileged": "boolean"}}
									}
								}
							},
							"ephemeralContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {"type": "object", "properties": {"privileged": "boolean"}}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {"type": "object", "properties": {"privileged": "boolean"}}
									}
								}
							}
						}
					}
				}
			},
			"subject": {"properties": {"metadata": {"type": "object", "properties": {"namespace": "string"}}}},
			"oldPod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"ephemeralContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"initContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}}
						}
					}
				}
			},
			"request": {"properties": {"oldObject": "object"}}
		}
	}`,
	"pss-proc-mount": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": "object",
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {"type": "object", "properties": {"procMount": "string"}}
									}
								}
							},
							"ephemeralContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {"type": "object", "properties": {"procMount": "string"}}
									}
								}
							},
							"hostUsers": "boolean",
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {"type": "object", "properties": {"procMount": "string"}}
									}
								}
							}
						}
					}
				}
			},
			"subject": {"properties": {"metadata": {"type": "object", "properties": {"namespace": "string"}}}},
			"oldPod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"ephemeralContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"initContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}}
						}
					}
				}
			},
			"request": {"properties": {"oldObject": "object"}}
		}
	}`,
	"pss-run-as-non-root": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": "object",
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {"type": "object", "properties": {"runAsNonRoot": "boolean"}}
									}
								}
							},
							"ephemeralContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {"type": "object", "properties": {"runAsNonRoot": "boolean"}}
									}
								}
							},
							"hostUsers": "boolean",
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {"type": "object", "properties": {"runAsNonRoot": "boolean"}}
									}
								}
							},
							"securityContext": {"type": "object", "properties": {"runAsNonRoot": "boolean"}}
						}
					}
				}
			},
			"subject": {"properties": {"metadata": {"type": "object", "properties": {"namespace": "string"}}}},
			"oldPod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"ephemeralContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"initContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}}
						}
					}
				}
			},
			"request": {"properties": {"oldObject": "object"}}
		}
	}`,
	"pss-run-as-user": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": "object",
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {"type": "object", "properties": {"runAsUser": "integer"}}
									}
								}
							},
							"ephemeralContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {"type": "object", "properties": {"runAsUser": "integer"}}
									}
								}
							},
							"hostUsers": "boolean",
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {"type": "object", "properties": {"runAsUser": "integer"}}
									}
								}
							},
							"securityContext": {"type": "object", "properties": {"runAsUser": "integer"}}
						}
					}
				}
			},
			"subject": {"properties": {"metadata": {"type": "object", "properties": {"namespace": "string"}}}},
			"oldPod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"ephemeralContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"initContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}}
						}
					}
				}
			},
			"request": {"properties": {"oldObject": "object"}}
		}
	}`,
	"pss-seccomp": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": {
						"type": "object",
						"properties": {"annotations": {"type": "object", "additionalProperties": "string"}}
					},
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {
											"type": "object",
											"properties": {"seccompProfile": {"type": "object", "properties": {"type": "string"}}}
										}
									}
								}
							},
							"ephemeralContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {
											"type": "object",
											"properties": {"seccompProfile": {"type": "object", "properties": {"type": "string"}}}
										}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {
											"type": "object",
											"properties": {"seccompProfile": {"type": "object", "properties": {"type": "string"}}}
										}
									}
								}
							},
							"securityContext": {
								"type": "object",
								"properties": {"seccompProfile": {"type": "object", "properties": {"type": "string"}}}
							}
						}
					}
				}
			},
			"subject": {"properties": {"metadata": {"type": "object", "properties": {"namespace": "string"}}}},
			"oldPod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"ephemeralContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"initContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}}
						}
					}
				}
			},
			"request": {"properties": {"oldObject": "object"}}
		}
	}`,
	"pss-seccomp-required": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": "object",
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {"type": "object", "properties": {"seccompProfile": "object"}}
									}
								}
							},
							"ephemeralContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {"type": "object", "properties": {"seccompProfile": "object"}}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {"type": "object", "properties": {"seccompProfile": "object"}}
									}
								}
							},
							"os": {"type": "object", "properties": {"name": "string"}},
							"securityContext": {"type": "object", "properties": {"seccompProfile": "object"}}
						}
					}
				}
			},
			"subject": {"properties": {"metadata": {"type": "object", "properties": {"namespace": "string"}}}},
			"oldPod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"ephemeralContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"initContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}}
						}
					}
				}
			},
			"request": {"properties": {"oldObject": "object"}}
		}
	}`,
	"pss-selinux": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": "object",
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {
											"type": "object",
											"properties": {
												"seLinuxOptions": {"type": "object", "properties": {"role": "string", "type": "string", "user": "string"}}
											}
										}
									}
								}
							},
							"ephemeralContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {
											"type": "object",
											"properties": {
												"seLinuxOptions": {"type": "object", "properties": {"role": "string", "type": "string", "user": "string"}}
											}
										}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"name": "string",
										"securityContext": {
											"type": "object",
											"properties": {
												"seLinuxOptions": {"type": "object", "properties": {"role": "string", "type": "string", "user": "string"}}
											}
										}
									}
								}
							},
							"securityContext": {
								"type": "object",
								"properties": {
									"seLinuxOptions": {"type": "object", "properties": {"role": "string", "type": "string", "user": "string"}}
								}
							}
						}
					}
				}
			},
			"subject": {"properties": {"metadata": {"type": "object", "properties": {"namespace": "string"}}}},
			"oldPod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"ephemeralContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"initContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}}
						}
					}
				}
			},
			"request": {"properties": {"oldObject": "object"}}
		}
	}`,
	"pss-sysctls": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": "object",
					"spec": {
						"type": "object",
						"properties": {
							"containers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"ephemeralContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"initContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"securityContext": {
								"type": "object",
								"properties": {"sysctls": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}}}
							}
						}
					}
				}
			},
			"subject": {"properties": {"metadata": {"type": "object", "properties": {"namespace": "string"}}}},
			"oldPod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"ephemeralContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"initContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}}
						}
					}
				}
			},
			"request": {"properties": {"oldObject": "object"}}
		}
	}`,
	"pss-volume-types": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": "object",
					"spec": {
						"type": "object",
						"properties": {
							"containers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"ephemeralContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"initContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"volumes": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"awsElasticBlockStore": "object",
										"azureDisk": "object",
										"azureFile": "object",
										"cephfs": "object",
										"cinder": "object",
										"fc": "object",
										"flexVolume": "object",
										"flocker": "object",
										"gcePersistentDisk": "object",
										"gitRepo": "object",
										"glusterfs": "object",
										"iscsi": "object",
										"name": "string",
										"nfs": "object",
										"photonPersistentDisk": "object",
										"portworxVolume": "object",
										"quobyte": "object",
										"rbd": "object",
										"scaleIO": "object",
										"storageos": "object",
										"vsphereVolume": "object"
									}
								}
							}
						}
					}
				}
			},
			"subject": {"properties": {"metadata": {"type": "object", "properties": {"namespace": "string"}}}},
			"oldPod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"ephemeralContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}},
							"initContainers": {"type": "array", "items": {"type": "object", "properties": {"image": "string", "name": "string"}}}
						}
					}
				}
			},
			"request": {"properties": {"oldObject": "object"}}
		}
	}`,
	"stateful-set-name-length": `{
		"apps/StatefulSet": {
			"subject": {
				"properties": {"metadata": {"type": "object", "properties": {"generateName": "string", "name": "string"}}}
			}
		}
	}`,
	"valid-admission-binding": `{
		"admissionregistration.k8s.io/ValidatingAdmissionPolicyBinding": {
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"matchResources": {
								"type": "object",
								"properties": {
									"excludeResourceRules": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {
												"apiGroups": {"type": "array", "items": "string"},
												"apiVersions": {"type": "array", "items": "string"},
												"operations": {"type": "array", "items": "string"},
												"resourceNames": {"type": "array", "items": "string"},
												"resources": {"type": "array", "items": "string"}
											}
										}
									},
									"namespaceSelector": {
										"type": "object",
										"properties": {
											"matchExpressions": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
												}
											},
											"matchLabels": {"type": "object", "additionalProperties": "string"}
										}
									},
									"objectSelector": {
										"type": "object",
										"properties": {
											"matchExpressions": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
												}
											},
											"matchLabels": {"type": "object", "additionalProperties": "string"}
										}
									},
									"resourceRules": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {
												"apiGroups": {"type": "array", "items": "string"},
												"apiVersions": {"type": "array", "items": "string"},
												"operations": {"type": "array", "items": "string"},
												"resourceNames": {"type": "array", "items": "string"},
												"resources": {"type": "array", "items": "string"}
											}
										}
									}
								}
							},
							"paramRef": {
								"type": "object",
								"properties": {
									"name": "string",
									"selector": {
										"type": "object",
										"properties": {
											"matchExpressions": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
												}
											},
											"matchLabels": {"type": "object", "additionalProperties": "string"}
										}
									}
								}
							},
							"policyName": "string",
							"validationActions": {"type": "array", "items": "string"}
						}
					}
				}
			}
		}
	}`,
	"valid-admission-policy": `{
		"admissionregistration.k8s.io/ValidatingAdmissionPolicy": {
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"auditAnnotations": {
								"type": "array",
								"items": {"type": "object", "properties": {"key": "string", "valueExpression": "string"}}
							},
							"matchConditions": {
								"type": "array",
								"items": {"type": "object", "properties": {"expression": "string", "name": "string"}}
							},
							"matchConstraints": {
								"type": "object",
								"properties": {
									"excludeResourceRules": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {
												"apiGroups": {"type": "array", "items": "string"},
												"apiVersions": {"type": "array", "items": "string"},
												"operations": {"type": "array", "items": "string"},
												"resourceNames": {"type": "array", "items": "string"},
												"resources": {"type": "array", "items": "string"}
											}
										}
									},
									"namespaceSelector": {
										"type": "object",
										"properties": {
											"matchExpressions": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
												}
											},
											"matchLabels": {"type": "object", "additionalProperties": "string"}
										}
									},
									"objectSelector": {
										"type": "object",
										"properties": {
											"matchExpressions": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
												}
											},
											"matchLabels": {"type": "object", "additionalProperties": "string"}
										}
									},
									"resourceRules": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {
												"apiGroups": {"type": "array", "items": "string"},
												"apiVersions": {"type": "array", "items": "string"},
												"operations": {"type": "array", "items": "string"},
												"resourceNames": {"type": "array", "items": "string"},
												"resources": {"type": "array", "items": "string"}
											}
										}
									}
								}
							},
							"paramKind": {"type": "object", "properties": {"apiVersion": "string", "kind": "string"}},
							"validations": {
								"type": "array",
								"items": {
									"type": "object",
									"nullable": false,
									"properties": {
										"expression": {"type": "string", "nullable": false},
										"message": "string",
										"messageExpression": "string"
									},
									"required": ["expression"]
								}
							},
							"variables": {
								"type": "array",
								"items": {"type": "object", "properties": {"expression": "string", "name": "string"}}
							}
						}
					}
				}
			}
		}
	}`,
	"valid-affinity": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": {
						"type": "object",
						"properties": {"labels": {"type": "object", "additionalProperties": "string"}, "uid": "string"}
					},
					"spec": {
						"type": "object",
						"properties": {
							"affinity": {
								"type": "object",
								"properties": {
									"nodeAffinity": {
										"type": "object",
										"properties": {
											"preferredDuringSchedulingIgnoredDuringExecution": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {
														"preference": {
															"type": "object",
															"properties": {
																"matchExpressions": {
																	"type": "array",
																	"items": {
																		"type": "object",
																		"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																	}
																},
																"matchFields": {
																	"type": "array",
																	"items": {
																		"type": "object",
																		"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																	}
																}
															}
														},
														"weight": "integer"
													}
												}
											},
											"requiredDuringSchedulingIgnoredDuringExecution": {
												"type": "object",
												"properties": {
													"nodeSelectorTerms": {
														"type": "array",
														"items": {
															"type": "object",
															"properties": {
																"matchExpressions": {
																	"type": "array",
																	"items": {
																		"type": "object",
																		"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																	}
																},
																"matchFields": {
																	"type": "array",
																	"items": {
																		"type": "object",
																		"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																	}
																}
															}
														}
													}
												}
											}
										}
									},
									"podAffinity": {
										"type": "object",
										"properties": {
											"preferredDuringSchedulingIgnoredDuringExecution": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {
														"podAffinityTerm": {
															"type": "object",
															"properties": {
																"labelSelector": {
																	"type": "object",
																	"properties": {
																		"matchExpressions": {
																			"type": "array",
																			"items": {
																				"type": "object",
																				"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																			}
																		},
																		"matchLabels": {"type": "object", "additionalProperties": "string"}
																	}
																},
																"matchLabelKeys": {"type": "array", "items": "string"},
																"mismatchLabelKeys": {"type": "array", "items": "string"},
																"namespaceSelector": {
																	"type": "object",
																	"properties": {
																		"matchExpressions": {
																			"type": "array",
																			"items": {
																				"type": "object",
																				"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																			}
																		},
																		"matchLabels": {"type": "object", "additionalProperties": "string"}
																	}
																},
																"namespaces": {"type": "array", "items": "string"},
																"topologyKey": "string"
															}
														},
														"weight": "integer"
													}
												}
											},
											"requiredDuringSchedulingIgnoredDuringExecution": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {
														"labelSelector": {
															"type": "object",
															"properties": {
																"matchExpressions": {
																	"type": "array",
																	"items": {
																		"type": "object",
																		"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																	}
																},
																"matchLabels": {"type": "object", "additionalProperties": "string"}
															}
														},
														"matchLabelKeys": {"type": "array", "items": "string"},
														"mismatchLabelKeys": {"type": "array", "items": "string"},
														"namespaceSelector": {
															"type": "object",
															"properties": {
																"matchExpressions": {
																	"type": "array",
																	"items": {
																		"type": "object",
																		"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																	}
																},
																"matchLabels": {"type": "object", "additionalProperties": "string"}
															}
														},
														"namespaces": {"type": "array", "items": "string"},
														"topologyKey": "string"
													}
												}
											}
										}
									},
									"podAntiAffinity": {
										"type": "object",
										"properties": {
											"preferredDuringSchedulingIgnoredDuringExecution": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {
														"podAffinityTerm": {
															"type": "object",
															"properties": {
																"labelSelector": {
																	"type": "object",
																	"properties": {
																		"matchExpressions": {
																			"type": "array",
																			"items": {
																				"type": "object",
																				"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																			}
																		},
																		"matchLabels": {"type": "object", "additionalProperties": "string"}
																	}
																},
																"matchLabelKeys": {"type": "array", "items": "string"},
																"mismatchLabelKeys": {"type": "array", "items": "string"},
																"namespaceSelector": {
																	"type": "object",
																	"properties": {
																		"matchExpressions": {
																			"type": "array",
																			"items": {
																				"type": "object",
																				"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																			}
																		},
																		"matchLabels": {"type": "object", "additionalProperties": "string"}
																	}
																},
																"namespaces": {"type": "array", "items": "string"},
																"topologyKey": "string"
															}
														},
														"weight": "integer"
													}
												}
											},
											"requiredDuringSchedulingIgnoredDuringExecution": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {
														"labelSelector": {
															"type": "object",
															"properties": {
																"matchExpressions": {
																	"type": "array",
																	"items": {
																		"type": "object",
																		"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																	}
																},
																"matchLabels": {"type": "object", "additionalProperties": "string"}
															}
														},
														"matchLabelKeys": {"type": "array", "items": "string"},
														"mismatchLabelKeys": {"type": "array", "items": "string"},
														"namespaceSelector": {
															"type": "object",
															"properties": {
																"matchExpressions": {
																	"type": "array",
																	"items": {
																		"type": "object",
																		"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																	}
																},
																"matchLabels": {"type": "object", "additionalProperties": "string"}
															}
														},
														"namespaces": {"type": "array", "items": "string"},
														"topologyKey": "string"
													}
												}
											}
										}
									}
								}
							}
						}
					}
				}
			},
			"subject": {"properties": {"metadata": "object"}}
		}
	}`,
	"valid-api-service": `{
		"apiregistration.k8s.io/APIService": {
			"subject": {
				"properties": {
					"metadata": {"type": "object", "properties": {"name": "string"}},
					"spec": {
						"type": "object",
						"properties": {
							"caBundle": "string",
							"group": "string",
							"groupPriorityMinimum": "integer",
							"insecureSkipTLSVerify": "boolean",
							"service": {"type": "object", "properties": {"name": "string", "namespace": "string", "port": "integer"}},
							"version": "string",
							"versionPriority": "integer"
						}
					}
				}
			}
		}
	}`,
	"valid-autoscaler": `{
		"autoscaling/HorizontalPodAutoscaler": {
			"subject": {
				"properties": {
					"apiVersion": "string",
					"spec": {
						"type": "object",
						"properties": {
							"behavior": {
								"type": "object",
								"properties": {
									"scaleDown": {
										"type": "object",
										"properties": {
											"policies": {
												"type": "array",
												"items": {"type": "object", "properties": {"periodSeconds": "integer", "type": "string", "value": "integer"}}
											},
											"selectPolicy": "string",
											"stabilizationWindowSeconds": "integer"
										}
									},
									"scaleUp": {
										"type": "object",
										"properties": {
											"policies": {
												"type": "array",
												"items": {"type": "object", "properties": {"periodSeconds": "integer", "type": "string", "value": "integer"}}
											},
											"selectPolicy": "string",
											"stabilizationWindowSeconds": "integer"
										}
									}
								}
							},
							"maxReplicas": "integer",
							"metrics": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"containerResource": {
											"type": "object",
											"properties": {
												"container": "string",
												"name": "string",
												"target": {
													"type": "object",
													"properties": {
														"averageUtilization": "integer",
														"averageValue": "string or number",
														"type": "string",
														"value": "string or number"
													}
												}
											}
										},
										"external": {
											"type": "object",
											"properties": {
												"metric": {"type": "object", "properties": {"name": "string"}},
												"target": {
													"type": "object",
													"properties": {
														"averageUtilization": "integer",
														"averageValue": "string or number",
														"type": "string",
														"value": "string or number"
													}
												}
											}
										},
										"object": {
											"type": "object",
											"properties": {
												"describedObject": {"type": "object", "properties": {"apiVersion": "string", "kind": "string", "name": "string"}},
												"metric": {"type": "object", "properties": {"name": "string"}},
												"target": {
													"type": "object",
													"properties": {
														"averageUtilization": "integer",
														"averageValue": "string or number",
														"type": "string",
														"value": "string or number"
													}
												}
											}
										},
										"pods": {
											"type": "object",
											"properties": {
												"metric": {"type": "object", "properties": {"name": "string"}},
												"target": {
													"type": "object",
													"properties": {
														"averageUtilization": "integer",
														"averageValue": "string or number",
														"type": "string",
														"value": "string or number"
													}
												}
											}
										},
										"resource": {
											"type": "object",
											"properties": {
												"target": {
													"type": "object",
													"properties": {
														"averageUtilization": "integer",
														"averageValue": "string or number",
														"type": "string",
														"value": "string or number"
													}
												}
											}
										},
										"type": "string"
									}
								}
							},
							"minReplicas": "integer",
							"scaleTargetRef": {"type": "object", "properties": {"apiVersion": "string", "kind": "string", "name": "string"}}
						}
					}
				}
			},
			"request": {
				"properties": {
					"oldObject": {
						"type": "object",
						"properties": {
							"spec": {
								"type": "object",
								"properties": {"scaleTargetRef": {"type": "object", "properties": {"apiVersion": "string", "kind": "string"}}}
							}
						}
					}
				}
			}
		}
	}`,
	"valid-config-data": `{
		"ConfigMap": {
			"subject": {
				"properties": {
					"binaryData": {"type": "object", "additionalProperties": "string"},
					"data": {"type": "object", "additionalProperties": "string"},
					"stringData": {"type": "object", "additionalProperties": "string"}
				}
			}
		},
		"Secret": {
			"subject": {
				"properties": {
					"binaryData": {"type": "object", "additionalProperties": "string"},
					"data": {"type": "object", "additionalProperties": "string"},
					"stringData": {"type": "object", "additionalProperties": "string"}
				}
			}
		}
	}`,
	"valid-containers": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": {"type": "object", "properties": {"uid": "string"}},
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {"type": "object", "properties": {"image": "string", "name": "string", "restartPolicy": "string"}}
							},
							"ephemeralContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"image": "string",
										"lifecycle": "object",
										"livenessProbe": "object",
										"name": "string",
										"ports": {"type": "array", "items": "object"},
										"readinessProbe": "object",
										"resizePolicy": {"type": "array", "items": "object"},
										"resources": {
											"type": "object",
											"properties": {"claims": {"type": "array", "items": "object"}, "limits": "object", "requests": "object"}
										},
										"startupProbe": "object",
										"targetContainerName": "string",
										"volumeMounts": {
											"type": "array",
											"items": {"type": "object", "properties": {"name": "string", "subPath": "string", "subPathExpr": "string"}}
										}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {"type": "object", "properties": {"image": "string", "name": "string", "restartPolicy": "string"}}
							}
						}
					}
				}
			},
			"subject": {"properties": {"metadata": "object"}}
		}
	}`,
	"valid-cron-job": `{
		"batch/CronJob": {
			"subject": {
				"properties": {
					"metadata": {"type": "object", "properties": {"generateName": "string", "name": "string"}},
					"spec": {
						"type": "object",
						"properties": {
							"failedJobsHistoryLimit": "integer",
							"schedule": "string",
							"startingDeadlineSeconds": "integer",
							"successfulJobsHistoryLimit": "integer",
							"timeZone": "string"
						}
					}
				}
			},
			"request": {
				"properties": {
					"oldObject": {
						"type": "object",
						"properties": {"spec": {"type": "object", "properties": {"schedule": "string", "timeZone": "string"}}}
					}
				}
			}
		}
	}`,
	"valid-device-class": `{
		"resource.k8s.io/DeviceClass": {
			"subject": {
				"properties": {
					"apiVersion": "string",
					"spec": {
						"type": "object",
						"properties": {
							"config": {
								"type": "array",
								"items": {"type": "object", "properties": {"opaque": {"type": "object", "properties": {"driver": "string"}}}}
							},
							"selectors": {
								"type": "array",
								"items": {"type": "object", "properties": {"cel": {"type": "object", "properties": {"expression": "string"}}}}
							}
						}
					}
				}
			}
		}
	}`,
	"valid-disruption-budget": `{
		"policy/PodDisruptionBudget": {
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"maxUnavailable": "string or number",
							"minAvailable": "string or number",
							"selector": {
								"type": "object",
								"properties": {
									"matchExpressions": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
										}
									},
									"matchLabels": {"type": "object", "additionalProperties": "string"}
								}
							}
						}
					}
				}
			}
		}
	}`,
	"valid-endpoints": `{
		"Endpoints": {
			"subject": {
				"properties": {
					"subsets": {
						"type": "array",
						"items": {
							"type": "object",
							"properties": {
								"addresses": {
									"type": "array",
									"items": {"type": "object", "properties": {"hostname": "string", "ip": "string", "nodeName": "string"}}
								},
								"notReadyAddresses": {
									"type": "array",
									"items": {"type": "object", "properties": {"hostname": "string", "ip": "string", "nodeName": "string"}}
								},
								"ports": {
									"type": "array",
									"items": {"type": "object", "properties": {"appProtocol": "string", "name": "string", "port": "integer"}}
								}
							}
						}
					}
				}
			}
		},
		"discovery.k8s.io/EndpointSlice": {
			"subject": {
				"properties": {
					"addressType": "string",
					"endpoints": {
						"type": "array",
						"items": {
							"type": "object",
							"properties": {
								"addresses": {"type": "array", "items": "string"},
								"hints": {
									"type": "object",
									"properties": {
										"forNodes": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
										"forZones": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}}
									}
								},
								"hostname": "string",
								"nodeName": "string"
							}
						}
					},
					"ports": {
						"type": "array",
						"items": {"type": "object", "properties": {"appProtocol": "string", "name": "string"}}
					}
				}
			}
		}
	}`,
	"valid-env": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"env": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"name": "string",
													"value": "string",
													"valueFrom": {
														"type": "object",
														"properties": {
															"configMapKeyRef": {"type": "object", "properties": {"key": "string", "name": "string"}},
															"fieldRef": {"type": "object", "properties": {"apiVersion": "string", "fieldPath": "string"}},
															"resourceFieldRef": {"type": "object", "properties": {"divisor": "string or number", "resource": "string"}},
															"secretKeyRef": {"type": "object", "properties": {"key": "string", "name": "string"}}
														}
													}
												}
											}
										},
										"envFrom": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"configMapRef": {"type": "object", "properties": {"name": "string"}},
													"prefix": "string",
													"secretRef": {"type": "object", "properties": {"name": "string"}}
												}
											}
										},
										"name": "string"
									}
								}
							},
							"ephemeralContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"env": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"name": "string",
													"value": "string",
													"valueFrom": {
														"type": "object",
														"properties": {
															"configMapKeyRef": {"type": "object", "properties": {"key": "string", "name": "string"}},
															"fieldRef": {"type": "object", "properties": {"apiVersion": "string", "fieldPath": "string"}},
															"resourceFieldRef": {"type": "object", "properties": {"divisor": "string or number", "resource": "string"}},
															"secretKeyRef": {"type": "object", "properties": {"key": "string", "name": "string"}}
														}
													}
												}
											}
										},
										"envFrom": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"configMapRef": {"type": "object", "properties": {"name": "string"}},
													"prefix": "string",
													"secretRef": {"type": "object", "properties": {"name": "string"}}
												}
											}
										},
										"name": "string"
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"env": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"name": "string",
													"value": "string",
													"valueFrom": {
														"type": "object",
														"properties": {
															"configMapKeyRef": {"type": "object", "properties": {"key": "string", "name": "string"}},
															"fieldRef": {"type": "object", "properties": {"apiVersion": "string", "fieldPath": "string"}},
															"resourceFieldRef": {"type": "object", "properties": {"divisor": "string or number", "resource": "string"}},
															"secretKeyRef": {"type": "object", "properties": {"key": "string", "name": "string"}}
														}
													}
												}
											}
										},
										"envFrom": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"configMapRef": {"type": "object", "properties": {"name": "string"}},
													"prefix": "string",
													"secretRef": {"type": "object", "properties": {"name": "string"}}
												}
											}
										},
										"name": "string"
									}
								}
							}
						}
					}
				}
			}
		}
	}`,
	"valid-ingress": `{
		"networking.k8s.io/Ingress": {
			"subject": {
				"properties": {
					"apiVersion": "string",
					"metadata": {
						"type": "object",
						"properties": {"annotations": {"type": "object", "properties": {"kubernetes.io/ingress.class": "string"}}}
					},
					"spec": {
						"type": "object",
						"properties": {
							"defaultBackend": {
								"type": "object",
								"properties": {
									"resource": {"type": "object", "properties": {"apiGroup": "string", "kind": "string", "name": "string"}},
									"service": {
										"type": "object",
										"properties": {"name": "string", "port": {"type": "object", "properties": {"name": "string", "number": "integer"}}}
									}
								}
							},
							"ingressClassName": "string",
							"rules": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"host": "string",
										"http": {
											"type": "object",
											"properties": {
												"paths": {
													"type": "array",
													"items": {
														"type": "object",
														"properties": {
															"backend": {
																"type": "object",
																"properties": {
																	"resource": {"type": "object", "properties": {"apiGroup": "string", "kind": "string", "name": "string"}},
																	"service": {
																		"type": "object",
																		"properties": {"name": "string", "port": {"type": "object", "properties": {"name": "string", "number": "integer"}}}
																	}
																}
															},
															"path": "string",
															"pathType": "string"
														}
													}
												}
											}
										}
									}
								}
							},
							"tls": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {"hosts": {"type": "array", "items": "string"}, "secretName": "string"}
								}
							}
						}
					}
				}
			},
			"request": {
				"properties": {
					"oldObject": {
						"type": "object",
						"properties": {
							"spec": {
								"type": "object",
								"properties": {"tls": {"type": "array", "items": {"type": "object", "properties": {"secretName": "string"}}}}
							}
						}
					}
				}
			}
		},
		"networking.k8s.io/IngressClass": {
			"subject": {
				"properties": {
					"apiVersion": "string",
					"spec": {
						"type": "object",
						"properties": {
							"controller": "string",
							"parameters": {
								"type": "object",
								"properties": {"apiGroup": "string", "kind": "string", "name": "string", "namespace": "string", "scope": "string"}
							}
						}
					}
				}
			},
			"request": {"properties": {"oldObject": "object"}}
		}
	}`,
	"valid-job": `{
		"batch/Job": {
			"subject": {
				"properties": {
					"metadata": {"type": "object", "properties": {"generateName": "string", "name": "string", "uid": "string"}},
					"spec": {
						"type": "object",
						"properties": {
							"activeDeadlineSeconds": "integer",
							"backoffLimit": "integer",
							"backoffLimitPerIndex": "integer",
							"completionMode": "string",
							"completions": "integer",
							"managedBy": "string",
							"manualSelector": "boolean",
							"maxFailedIndexes": "integer",
							"parallelism": "integer",
							"podFailurePolicy": {
								"type": "object",
								"properties": {
									"rules": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {
												"action": "string",
												"onExitCodes": {
													"type": "object",
													"properties": {"containerName": "string", "operator": "string", "values": {"type": "array", "items": "integer"}}
												},
												"onPodConditions": {"type": "array", "items": {"type": "object", "properties": {"status": "string", "type": "string"}}}
											}
										}
									}
								}
							},
							"podReplacementPolicy": "string",
							"selector": {
								"type": "object",
								"properties": {
									"matchExpressions": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
										}
									},
									"matchLabels": {"type": "object", "additionalProperties": "string"}
								}
							},
							"successPolicy": {
								"type": "object",
								"properties": {
									"rules": {
										"type": "array",
										"items": {"type": "object", "properties": {"succeededCount": "integer", "succeededIndexes": "string"}}
									}
								}
							},
							"template": {
								"type": "object",
								"properties": {
									"metadata": {"type": "object", "properties": {"labels": {"type": "object", "additionalProperties": "string"}}},
									"spec": {
										"type": "object",
										"properties": {
											"containers": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
											"initContainers": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
											"restartPolicy": "string"
										}
									}
								}
							},
							"ttlSecondsAfterFinished": "integer"
						}
					}
				}
			}
		},
		"batch/CronJob": {
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"jobTemplate": {
								"type": "object",
								"properties": {
									"spec": {
										"type": "object",
										"properties": {
											"activeDeadlineSeconds": "integer",
											"backoffLimit": "integer",
											"backoffLimitPerIndex": "integer",
											"completionMode": "string",
											"completions": "integer",
											"managedBy": "string",
											"manualSelector": "boolean",
											"maxFailedIndexes": "integer",
											"parallelism": "integer",
											"podFailurePolicy": {
												"type": "object",
												"properties": {
													"rules": {
														"type": "array",
														"items": {
															"type": "object",
															"properties": {
																"action": "string",
																"onExitCodes": {
																	"type": "object",
																	"properties": {"containerName": "string", "operator": "string", "values": {"type": "array", "items": "integer"}}
																},
																"onPodConditions": {"type": "array", "items": {"type": "object", "properties": {"status": "string", "type": "string"}}}
															}
														}
													}
												}
											},
											"podReplacementPolicy": "string",
											"selector": "object",
											"successPolicy": {
												"type": "object",
												"properties": {
													"rules": {
														"type": "array",
														"items": {"type": "object", "properties": {"succeededCount": "integer", "succeededIndexes": "string"}}
													}
												}
											},
											"template": {
												"type": "object",
												"properties": {
													"spec": {
														"type": "object",
														"properties": {
															"containers": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
															"initContainers": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
															"restartPolicy": "string"
														}
													}
												}
											},
											"ttlSecondsAfterFinished": "integer"
										}
									}
								}
							}
						}
					}
				}
			}
		}
	}`,
	"valid-limit-range": `{
		"LimitRange": {
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"limits": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"default": {"type": "object", "additionalProperties": "string or number"},
										"defaultRequest": {"type": "object", "additionalProperties": "string or number"},
										"max": {"type": "object", "additionalProperties": "string or number"},
										"maxLimitRequestRatio": {"type": "object", "additionalProperties": "string or number"},
										"min": {"type": "object", "additionalProperties": "string or number"},
										"type": "string"
									}
								}
							}
						}
					}
				}
			}
		}
	}`,
	"valid-metadata": `{
		"*": {
			"subject": {
				"properties": {
					"apiVersion": {"type": "string", "nullable": false},
					"kind": {"type": "string", "nullable": false},
					"metadata": {
						"type": "object",
						"properties": {
							"annotations": {"type": "object", "additionalProperties": "string"},
							"finalizers": {"type": "array", "items": "string"},
							"labels": {"type": "object", "additionalProperties": "string"},
							"ownerReferences": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {"apiVersion": "string", "controller": "boolean", "kind": "string", "name": "string", "uid": "string"}
								}
							}
						}
					}
				},
				"required": ["apiVersion", "kind"]
			}
		}
	}`,
	"valid-name": `{
		"*": {
			"subject": {
				"properties": {
					"apiVersion": {"type": "string", "nullable": false},
					"kind": {"type": "string", "nullable": false},
					"metadata": {
						"type": "object",
						"properties": {
							"annotations": {"type": "object", "properties": {"config.kubernetes.io/local-config": "string"}},
							"generateName": "string",
							"labels": "object",
							"name": "string",
							"namespace": "string"
						}
					}
				},
				"required": ["apiVersion", "kind"]
			}
		}
	}`,
	"valid-namespace": `{
		"Namespace": {
			"subject": {
				"properties": {
					"metadata": {"type": "object", "properties": {"labels": {"type": "object", "additionalProperties": "string"}}},
					"spec": {"type": "object", "properties": {"finalizers": {"type": "array", "items": "string"}}}
				}
			},
			"request": {
				"properties": {
					"oldObject": {
						"type": "object",
						"properties": {
							"metadata": {"type": "object", "properties": {"labels": {"type": "object", "additionalProperties": "string"}}}
						}
					}
				}
			}
		}
	}`,
	"valid-network-policy": `{
		"networking.k8s.io/NetworkPolicy": {
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"egress": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"ports": {
											"type": "array",
											"items": {"type": "object", "properties": {"endPort": "integer", "port": "string or number"}}
										},
										"to": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"ipBlock": {"type": "object", "properties": {"cidr": "string", "except": {"type": "array", "items": "string"}}},
													"namespaceSelector": {
														"type": "object",
														"properties": {
															"matchExpressions": {
																"type": "array",
																"items": {
																	"type": "object",
																	"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																}
															},
															"matchLabels": {"type": "object", "additionalProperties": "string"}
														}
													},
													"podSelector": {
														"type": "object",
														"properties": {
															"matchExpressions": {
																"type": "array",
																"items": {
																	"type": "object",
																	"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																}
															},
															"matchLabels": {"type": "object", "additionalProperties": "string"}
														}
													}
												}
											}
										}
									}
								}
							},
							"ingress": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"from": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"ipBlock": {"type": "object", "properties": {"cidr": "string", "except": {"type": "array", "items": "string"}}},
													"namespaceSelector": {
														"type": "object",
														"properties": {
															"matchExpressions": {
																"type": "array",
																"items": {
																	"type": "object",
																	"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																}
															},
															"matchLabels": {"type": "object", "additionalProperties": "string"}
														}
													},
													"podSelector": {
														"type": "object",
														"properties": {
															"matchExpressions": {
																"type": "array",
																"items": {
																	"type": "object",
																	"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																}
															},
															"matchLabels": {"type": "object", "additionalProperties": "string"}
														}
													}
												}
											}
										},
										"ports": {
											"type": "array",
											"items": {"type": "object", "properties": {"endPort": "integer", "port": "string or number"}}
										}
									}
								}
							},
							"podSelector": {
								"type": "object",
								"properties": {
									"matchExpressions": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
										}
									},
									"matchLabels": {"type": "object", "additionalProperties": "string"}
								}
							},
							"policyTypes": {"type": "array", "items": "string"}
						}
					}
				}
			}
		}
	}`,
	"valid-persistent-volume": `{
		"PersistentVolume": {
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"accessModes": {"type": "array", "items": "string"},
							"capacity": {"type": "object", "properties": {"storage": "string or number"}},
							"csi": "object",
							"local": "object",
							"nodeAffinity": {
								"type": "object",
								"properties": {
									"required": {
										"type": "object",
										"properties": {
											"nodeSelectorTerms": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {
														"matchExpressions": {
															"type": "array",
															"items": {
																"type": "object",
																"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
															}
														},
														"matchFields": {
															"type": "array",
															"items": {
																"type": "object",
																"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
															}
														}
													}
												}
											}
										}
									}
								}
							},
							"storageClassName": "string",
							"volumeAttributesClassName": "string"
						}
					}
				}
			}
		}
	}`,
	"valid-persistent-volume-source": `{
		"PersistentVolume": {
			"subject": {
				"properties": {
					"metadata": {"type": "object", "properties": {"name": "string"}},
					"spec": {
						"type": "object",
						"properties": {
							"awsElasticBlockStore": {"type": "object", "properties": {"partition": "integer"}},
							"azureDisk": {"type": "object", "properties": {"diskURI": "string", "kind": "string"}},
							"azureFile": {"type": "object", "properties": {"secretNamespace": "string"}},
							"cephfs": "object",
							"cinder": {
								"type": "object",
								"properties": {"secretRef": {"type": "object", "properties": {"name": "string", "namespace": "string"}}}
							},
							"csi": {
								"type": "object",
								"properties": {
									"controllerExpandSecretRef": {"type": "object", "properties": {"name": "string", "namespace": "string"}},
									"controllerPublishSecretRef": {"type": "object", "properties": {"name": "string", "namespace": "string"}},
									"driver": "string",
									"nodeExpandSecretRef": {"type": "object", "properties": {"name": "string", "namespace": "string"}},
									"nodePublishSecretRef": {"type": "object", "properties": {"name": "string", "namespace": "string"}}
								}
							},
							"fc": {
								"type": "object",
								"properties": {
									"lun": "integer",
									"targetWWNs": {"type": "array", "items": "string"},
									"wwids": {"type": "array", "items": "string"}
								}
							},
							"flexVolume": {"type": "object", "properties": {"options": "object"}},
							"flocker": {"type": "object", "properties": {"datasetName": "string", "datasetUUID": "string"}},
							"gcePersistentDisk": {"type": "object", "properties": {"partition": "integer"}},
							"glusterfs": {"type": "object", "properties": {"endpointsNamespace": "string"}},
							"hostPath": {"type": "object", "properties": {"path": "string"}},
							"iscsi": {
								"type": "object",
								"properties": {
									"chapAuthDiscovery": "boolean",
									"chapAuthSession": "boolean",
									"initiatorName": "string",
									"iqn": "string",
									"lun": "integer",
									"secretRef": {"type": "object", "properties": {"name": "string"}},
									"targetPortal": "string"
								}
							},
							"local": {"type": "object", "properties": {"path": "string"}},
							"nfs": {"type": "object", "properties": {"path": "string"}},
							"persistentVolumeReclaimPolicy": "string",
							"photonPersistentDisk": "object",
							"portworxVolume": "object",
							"quobyte": {"type": "object", "properties": {"registry": "string", "tenant": "string"}},
							"rbd": "object",
							"scaleIO": {"type": "object", "properties": {"volumeName": "string"}},
							"storageos": {
								"type": "object",
								"properties": {
									"secretRef": {"type": "object", "properties": {"name": "string", "namespace": "string"}},
									"volumeName": "string",
									"volumeNamespace": "string"
								}
							},
							"vsphereVolume": "object"
						}
					}
				}
			}
		}
	}`,
	"valid-pod-annotations": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": {
						"type": "object",
						"properties": {"annotations": {"type": "object", "additionalProperties": "string"}}
					},
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"securityContext": {
											"type": "object",
											"properties": {
												"appArmorProfile": {"type": "object", "properties": {"localhostProfile": "string", "type": "string"}},
												"seccompProfile": {"type": "object", "properties": {"localhostProfile": "string", "type": "string"}}
											}
										}
									}
								}
							},
							"ephemeralContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"securityContext": {
											"type": "object",
											"properties": {
												"appArmorProfile": {"type": "object", "properties": {"localhostProfile": "string", "type": "string"}},
												"seccompProfile": {"type": "object", "properties": {"localhostProfile": "string", "type": "string"}}
											}
										}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"securityContext": {
											"type": "object",
											"properties": {
												"appArmorProfile": {"type": "object", "properties": {"localhostProfile": "string", "type": "string"}},
												"seccompProfile": {"type": "object", "properties": {"localhostProfile": "string", "type": "string"}}
											}
										}
									}
								}
							},
							"nodeName": "string",
							"os": {"type": "object", "properties": {"name": "string"}},
							"securityContext": {
								"type": "object",
								"properties": {
									"appArmorProfile": {"type": "object", "properties": {"localhostProfile": "string", "type": "string"}},
									"seccompProfile": {"type": "object", "properties": {"localhostProfile": "string", "type": "string"}}
								}
							}
						}
					}
				}
			},
			"subject": {"properties": {"metadata": "object"}}
		}
	}`,
	"valid-pod-os": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"securityContext": {
											"type": "object",
											"properties": {
												"allowPrivilegeEscalation": "boolean",
												"appArmorProfile": "object",
												"capabilities": "object",
												"privileged": "boolean",
												"procMount": "string",
												"readOnlyRootFilesystem": "boolean",
												"runAsGroup": "integer",
												"runAsUser": "integer",
												"seLinuxOptions": "object",
												"seccompProfile": "object",
												"windowsOptions": {
													"type": "object",
													"properties": {
														"gmsaCredentialSpec": "string",
														"gmsaCredentialSpecName": "string",
														"hostProcess": "boolean",
														"runAsUserName": "string"
													}
												}
											}
										}
									}
								}
							},
							"ephemeralContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"securityContext": {
											"type": "object",
											"properties": {
												"allowPrivilegeEscalation": "boolean",
												"appArmorProfile": "object",
												"capabilities": "object",
												"privileged": "boolean",
												"procMount": "string",
												"readOnlyRootFilesystem": "boolean",
												"runAsGroup": "integer",
												"runAsUser": "integer",
												"seLinuxOptions": "object",
												"seccompProfile": "object",
												"windowsOptions": {
													"type": "object",
													"properties": {
														"gmsaCredentialSpec": "string",
														"gmsaCredentialSpecName": "string",
														"hostProcess": "boolean",
														"runAsUserName": "string"
													}
												}
											}
										}
									}
								}
							},
							"hostIPC": "boolean",
							"hostNetwork": "boolean",
							"hostPID": "boolean",
							"hostUsers": "boolean",
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"securityContext": {
											"type": "object",
											"properties": {
												"allowPrivilegeEscalation": "boolean",
												"appArmorProfile": "object",
												"capabilities": "object",
												"privileged": "boolean",
												"procMount": "string",
												"readOnlyRootFilesystem": "boolean",
												"runAsGroup": "integer",
												"runAsUser": "integer",
												"seLinuxOptions": "object",
												"seccompProfile": "object",
												"windowsOptions": {
													"type": "object",
													"properties": {
														"gmsaCredentialSpec": "string",
														"gmsaCredentialSpecName": "string",
														"hostProcess": "boolean",
														"runAsUserName": "string"
													}
												}
											}
										}
									}
								}
							},
							"os": {"type": "object", "properties": {"name": "string"}},
							"resources": "object",
							"securityContext": {
								"type": "object",
								"properties": {
									"appArmorProfile": "object",
									"fsGroup": "integer",
									"fsGroupChangePolicy": "string",
									"runAsGroup": "integer",
									"runAsUser": "integer",
									"seLinuxChangePolicy": "string",
									"seLinuxOptions": "object",
									"seccompProfile": "object",
									"supplementalGroups": {"type": "array", "items": "integer"},
									"supplementalGroupsPolicy": "string",
									"sysctls": {"type": "array", "items": "object"},
									"windowsOptions": {
										"type": "object",
										"properties": {
											"gmsaCredentialSpec": "string",
											"gmsaCredentialSpecName": "string",
											"hostProcess": "boolean",
											"runAsUserName": "string"
										}
									}
								}
							},
							"shareProcessNamespace": "boolean"
						}
					}
				}
			}
		}
	}`,
	"valid-pod-resources": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"resources": {
											"type": "object",
											"properties": {
												"claims": {"type": "array", "items": {"type": "object", "properties": {"name": "string", "request": "string"}}},
												"limits": {"type": "object", "additionalProperties": "string or number"},
												"requests": {"type": "object", "additionalProperties": "string or number"}
											}
										}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"resources": {
											"type": "object",
											"properties": {
												"claims": {"type": "array", "items": {"type": "object", "properties": {"name": "string", "request": "string"}}},
												"limits": {"type": "object", "additionalProperties": "string or number"},
												"requests": {"type": "object", "additionalProperties": "string or number"}
											}
										},
										"restartPolicy": "string"
									}
								}
							},
							"resourceClaims": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {"name": "string", "resourceClaimName": "string", "resourceClaimTemplateName": "string"}
								}
							},
							"resources": {
								"type": "object",
								"properties": {
									"claims": {"type": "array", "items": "object"},
									"limits": {"type": "object", "additionalProperties": "string or number"},
									"requests": {"type": "object", "additionalProperties": "string or number"}
								}
							}
						}
					}
				}
			}
		}
	}`,
	"valid-pod-settings": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"activeDeadlineSeconds": "integer",
							"dnsConfig": {
								"type": "object",
								"properties": {
									"nameservers": {"type": "array", "items": "string"},
									"options": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
									"searches": {"type": "array", "items": "string"}
								}
							},
							"dnsPolicy": "string",
							"hostAliases": {
								"type": "array",
								"items": {"type": "object", "properties": {"hostnames": {"type": "array", "items": "string"}, "ip": "string"}}
							},
							"hostname": "string",
							"priorityClassName": "string",
							"readinessGates": {"type": "array", "items": {"type": "object", "properties": {"conditionType": "string"}}},
							"runtimeClassName": "string",
							"serviceAccount": "string",
							"serviceAccountName": "string",
							"subdomain": "string"
						}
					}
				}
			}
		}
	}`,
	"valid-pod-template": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": {
						"type": "object",
						"properties": {
							"annotations": {"type": "object", "additionalProperties": "string"},
							"labels": {"type": "object", "additionalProperties": "string"}
						}
					},
					"spec": {"type": "object", "properties": {"activeDeadlineSeconds": "integer", "restartPolicy": "string"}}
				}
			},
			"subject": {"properties": {"metadata": "object"}}
		}
	}`,
	"valid-ports": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"ports": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"containerPort": "integer",
													"hostIP": "string",
													"hostPort": "integer",
													"name": "string",
													"protocol": "string"
												}
											}
										}
									}
								}
							},
							"hostNetwork": "boolean",
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"ports": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"containerPort": "integer",
													"hostIP": "string",
													"hostPort": "integer",
													"name": "string",
													"protocol": "string"
												}
											}
										}
									}
								}
							}
						}
					}
				}
			}
		}
	}`,
	"valid-priority-class": `{
		"scheduling.k8s.io/PriorityClass": {
			"subject": {
				"properties": {
					"globalDefault": "boolean",
					"metadata": {"type": "object", "properties": {"generateName": "string", "name": "string"}},
					"value": "integer"
				}
			}
		}
	}`,
	"valid-probes": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"lifecycle": {
											"type": "object",
											"properties": {
												"postStart": {
													"type": "object",
													"properties": {
														"exec": {"type": "object", "properties": {"command": {"type": "array", "items": "string"}}},
														"httpGet": {
															"type": "object",
															"properties": {
																"httpHeaders": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
																"port": "string or number"
															}
														},
														"sleep": {"type": "object", "properties": {"seconds": "integer"}},
														"tcpSocket": {"type": "object", "properties": {"port": "string or number"}}
													}
												},
												"preStop": {
													"type": "object",
													"properties": {
														"exec": {"type": "object", "properties": {"command": {"type": "array", "items": "string"}}},
														"httpGet": {
															"type": "object",
															"properties": {
																"httpHeaders": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
																"port": "string or number"
															}
														},
														"sleep": {"type": "object", "properties": {"seconds": "integer"}},
														"tcpSocket": {"type": "object", "properties": {"port": "string or number"}}
													}
												}
											}
										},
										"livenessProbe": {
											"type": "object",
											"properties": {
												"exec": {"type": "object", "properties": {"command": {"type": "array", "items": "string"}}},
												"failureThreshold": "integer",
												"grpc": {"type": "object", "properties": {"port": "integer"}},
												"httpGet": {
													"type": "object",
													"properties": {
														"httpHeaders": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
														"port": "string or number"
													}
												},
												"initialDelaySeconds": "integer",
												"periodSeconds": "integer",
												"successThreshold": "integer",
												"tcpSocket": {"type": "object", "properties": {"port": "string or number"}},
												"terminationGracePeriodSeconds": "integer",
												"timeoutSeconds": "integer"
											}
										},
										"name": "string",
										"readinessProbe": {
											"type": "object",
											"properties": {
												"exec": {"type": "object", "properties": {"command": {"type": "array", "items": "string"}}},
												"failureThreshold": "integer",
												"grpc": {"type": "object", "properties": {"port": "integer"}},
												"httpGet": {
													"type": "object",
													"properties": {
														"httpHeaders": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
														"port": "string or number"
													}
												},
												"initialDelaySeconds": "integer",
												"periodSeconds": "integer",
												"successThreshold": "integer",
												"tcpSocket": {"type": "object", "properties": {"port": "string or number"}},
												"terminationGracePeriodSeconds": "integer",
												"timeoutSeconds": "integer"
											}
										},
										"startupProbe": {
											"type": "object",
											"properties": {
												"exec": {"type": "object", "properties": {"command": {"type": "array", "items": "string"}}},
												"failureThreshold": "integer",
												"grpc": {"type": "object", "properties": {"port": "integer"}},
												"httpGet": {
													"type": "object",
													"properties": {
														"httpHeaders": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
														"port": "string or number"
													}
												},
												"initialDelaySeconds": "integer",
												"periodSeconds": "integer",
												"successThreshold": "integer",
												"tcpSocket": {"type": "object", "properties": {"port": "string or number"}},
												"terminationGracePeriodSeconds": "integer",
												"timeoutSeconds": "integer"
											}
										}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"lifecycle": {
											"type": "object",
											"properties": {
												"postStart": {
													"type": "object",
													"properties": {
														"exec": {"type": "object", "properties": {"command": {"type": "array", "items": "string"}}},
														"httpGet": {
															"type": "object",
															"properties": {
																"httpHeaders": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
																"port": "string or number"
															}
														},
														"sleep": {"type": "object", "properties": {"seconds": "integer"}},
														"tcpSocket": {"type": "object", "properties": {"port": "string or number"}}
													}
												},
												"preStop": {
													"type": "object",
													"properties": {
														"exec": {"type": "object", "properties": {"command": {"type": "array", "items": "string"}}},
														"httpGet": {
															"type": "object",
															"properties": {
																"httpHeaders": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
																"port": "string or number"
															}
														},
														"sleep": {"type": "object", "properties": {"seconds": "integer"}},
														"tcpSocket": {"type": "object", "properties": {"port": "string or number"}}
													}
												},
												"stopSignal": "string"
											}
										},
										"livenessProbe": {
											"type": "object",
											"properties": {
												"exec": {"type": "object", "properties": {"command": {"type": "array", "items": "string"}}},
												"failureThreshold": "integer",
												"grpc": {"type": "object", "properties": {"port": "integer"}},
												"httpGet": {
													"type": "object",
													"properties": {
														"httpHeaders": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
														"port": "string or number"
													}
												},
												"initialDelaySeconds": "integer",
												"periodSeconds": "integer",
												"successThreshold": "integer",
												"tcpSocket": {"type": "object", "properties": {"port": "string or number"}},
												"terminationGracePeriodSeconds": "integer",
												"timeoutSeconds": "integer"
											}
										},
										"name": "string",
										"readinessProbe": {
											"type": "object",
											"properties": {
												"exec": {"type": "object", "properties": {"command": {"type": "array", "items": "string"}}},
												"failureThreshold": "integer",
												"grpc": {"type": "object", "properties": {"port": "integer"}},
												"httpGet": {
													"type": "object",
													"properties": {
														"httpHeaders": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
														"port": "string or number"
													}
												},
												"initialDelaySeconds": "integer",
												"periodSeconds": "integer",
												"successThreshold": "integer",
												"tcpSocket": {"type": "object", "properties": {"port": "string or number"}},
												"terminationGracePeriodSeconds": "integer",
												"timeoutSeconds": "integer"
											}
										},
										"restartPolicy": "string",
										"startupProbe": {
											"type": "object",
											"properties": {
												"exec": {"type": "object", "properties": {"command": {"type": "array", "items": "string"}}},
												"failureThreshold": "integer",
												"grpc": {"type": "object", "properties": {"port": "integer"}},
												"httpGet": {
													"type": "object",
													"properties": {
														"httpHeaders": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
														"port": "string or number"
													}
												},
												"initialDelaySeconds": "integer",
												"periodSeconds": "integer",
												"successThreshold": "integer",
												"tcpSocket": {"type": "object", "properties": {"port": "string or number"}},
												"terminationGracePeriodSeconds": "integer",
												"timeoutSeconds": "integer"
											}
										}
									}
								}
							},
							"terminationGracePeriodSeconds": "integer"
						}
					}
				}
			}
		}
	}`,
	"valid-rbac": `{
		"rbac.authorization.k8s.io/Role": {
			"subject": {
				"properties": {
					"rules": {
						"type": "array",
						"items": {
							"type": "object",
							"properties": {
								"apiGroups": {"type": "array", "items": "string"},
								"nonResourceURLs": {"type": "array", "items": "string"},
								"resourceNames": {"type": "array", "items": "string"},
								"resources": {"type": "array", "items": "string"}
							}
						}
					}
				}
			}
		},
		"rbac.authorization.k8s.io/ClusterRole": {
			"subject": {
				"properties": {
					"aggregationRule": {
						"type": "object",
						"properties": {
							"clusterRoleSelectors": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"matchExpressions": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
											}
										},
										"matchLabels": {"type": "object", "additionalProperties": "string"}
									}
								}
							}
						}
					},
					"rules": {
						"type": "array",
						"items": {
							"type": "object",
							"properties": {
								"apiGroups": {"type": "array", "items": "string"},
								"nonResourceURLs": {"type": "array", "items": "string"},
								"resourceNames": {"type": "array", "items": "string"},
								"resources": {"type": "array", "items": "string"}
							}
						}
					}
				}
			}
		},
		"rbac.authorization.k8s.io/RoleBinding": {
			"subject": {
				"properties": {
					"roleRef": {"type": "object", "properties": {"apiGroup": "string", "kind": "string", "name": "string"}},
					"subjects": {
						"type": "array",
						"items": {"type": "object", "properties": {"apiGroup": "string", "kind": "string", "name": "string"}}
					}
				}
			}
		},
		"rbac.authorization.k8s.io/ClusterRoleBinding": {
			"subject": {
				"properties": {
					"roleRef": {"type": "object", "properties": {"apiGroup": "string", "kind": "string", "name": "string"}},
					"subjects": {
						"type": "array",
						"items": {
							"type": "object",
							"properties": {"apiGroup": "string", "kind": "string", "name": "string", "namespace": "string"}
						}
					}
				}
			}
		}
	}`,
	"valid-resource-claim": `{
		"resource.k8s.io/ResourceClaim": {
			"subject": {
				"properties": {
					"apiVersion": "string",
					"spec": {
						"type": "object",
						"properties": {
							"devices": {
								"type": "object",
								"properties": {
									"config": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {
												"opaque": {"type": "object", "properties": {"driver": "string"}},
												"requests": {"type": "array", "items": "string"}
											}
										}
									},
									"constraints": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {
												"distinctAttribute": "string",
												"matchAttribute": "string",
												"requests": {"type": "array", "items": "string"}
											}
										}
									},
									"requests": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {
												"exactly": {
													"type": "object",
													"properties": {
														"allocationMode": "string",
														"count": "integer",
														"deviceClassName": "string",
														"selectors": {
															"type": "array",
															"items": {"type": "object", "properties": {"cel": {"type": "object", "properties": {"expression": "string"}}}}
														},
														"tolerations": {
															"type": "array",
															"items": {"type": "object", "properties": {"key": "string", "operator": "string", "value": "string"}}
														}
													}
												},
												"firstAvailable": {
													"type": "array",
													"items": {
														"type": "object",
														"properties": {
															"allocationMode": "string",
															"count": "integer",
															"deviceClassName": "string",
															"name": "string",
															"selectors": {
																"type": "array",
																"items": {"type": "object", "properties": {"cel": {"type": "object", "properties": {"expression": "string"}}}}
															},
															"tolerations": {
																"type": "array",
																"items": {"type": "object", "properties": {"key": "string", "operator": "string", "value": "string"}}
															}
														}
													}
												},
												"name": "string"
											}
										}
									}
								}
							}
						}
					}
				}
			}
		},
		"resource.k8s.io/ResourceClaimTemplate": {
			"subject": {
				"properties": {
					"apiVersion": "string",
					"spec": {
						"type": "object",
						"properties": {
							"metadata": {
								"type": "object",
								"properties": {
									"annotations": {"type": "object", "additionalProperties": "string"},
									"creationTimestamp": "string",
									"deletionGracePeriodSeconds": "integer",
									"deletionTimestamp": "string",
									"finalizers": {"type": "array", "items": {"type": "string", "nullable": false}},
									"generateName": "string",
									"generation": "integer",
									"labels": {"type": "object", "additionalProperties": "string"},
									"managedFields": {"type": "array", "items": {"type": "object", "nullable": false}},
									"name": "string",
									"namespace": "string",
									"ownerReferences": {"type": "array", "items": {"type": "object", "nullable": false}},
									"resourceVersion": "string",
									"selfLink": "string",
									"uid": "string"
								}
							},
							"spec": {
								"type": "object",
								"properties": {
									"devices": {
										"type": "object",
										"properties": {
											"config": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {
														"opaque": {"type": "object", "properties": {"driver": "string"}},
														"requests": {"type": "array", "items": "string"}
													}
												}
											},
											"constraints": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {
														"distinctAttribute": "string",
														"matchAttribute": "string",
														"requests": {"type": "array", "items": "string"}
													}
												}
											},
											"requests": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {
														"exactly": {
															"type": "object",
															"properties": {
																"allocationMode": "string",
																"count": "integer",
																"deviceClassName": "string",
																"selectors": {
																	"type": "array",
																	"items": {"type": "object", "properties": {"cel": {"type": "object", "properties": {"expression": "string"}}}}
																},
																"tolerations": {
																	"type": "array",
																	"items": {"type": "object", "properties": {"key": "string", "operator": "string", "value": "string"}}
																}
															}
														},
														"firstAvailable": {
															"type": "array",
															"items": {
																"type": "object",
																"properties": {
																	"allocationMode": "string",
																	"count": "integer",
																	"deviceClassName": "string",
																	"name": "string",
																	"selectors": {
																		"type": "array",
																		"items": {"type": "object", "properties": {"cel": {"type": "object", "properties": {"expression": "string"}}}}
																	},
																	"tolerations": {
																		"type": "array",
																		"items": {"type": "object", "properties": {"key": "string", "operator": "string", "value": "string"}}
																	}
																}
															}
														},
														"name": "string"
													}
												}
											}
										}
									}
								}
							}
						}
					}
				}
			}
		}
	}`,
	"valid-resource-quota": `{
		"ResourceQuota": {
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"hard": {"type": "object", "additionalProperties": "string or number"},
							"scopeSelector": {
								"type": "object",
								"properties": {
									"matchExpressions": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {"operator": "string", "scopeName": "string", "values": {"type": "array", "items": "string"}}
										}
									}
								}
							},
							"scopes": {"type": "array", "items": "string"}
						}
					}
				}
			}
		}
	}`,
	"valid-resources": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"resizePolicy": {
											"type": "array",
											"items": {"type": "object", "properties": {"resourceName": "string", "restartPolicy": "string"}}
										},
										"resources": {
											"type": "object",
											"properties": {
												"limits": {"type": "object", "additionalProperties": "string or number"},
												"requests": {"type": "object", "additionalProperties": "string or number"}
											}
										}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"resizePolicy": {
											"type": "array",
											"items": {"type": "object", "properties": {"resourceName": "string", "restartPolicy": "string"}}
										},
										"resources": {
											"type": "object",
											"properties": {
												"limits": {"type": "object", "additionalProperties": "string or number"},
												"requests": {"type": "object", "additionalProperties": "string or number"}
											}
										}
									}
								}
							},
							"overhead": {"type": "object", "additionalProperties": "string or number"},
							"restartPolicy": "string"
						}
					}
				}
			}
		}
	}`,
	"valid-rollout": `{
		"apps/Deployment": {
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"minReadySeconds": "integer",
							"progressDeadlineSeconds": "integer",
							"revisionHistoryLimit": "integer",
							"strategy": {
								"type": "object",
								"properties": {
									"rollingUpdate": {
										"type": "object",
										"properties": {"maxSurge": "string or number", "maxUnavailable": "string or number"}
									},
									"type": "string"
								}
							}
						}
					}
				}
			}
		},
		"apps/DaemonSet": {
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"revisionHistoryLimit": "integer",
							"updateStrategy": {
								"type": "object",
								"properties": {
									"rollingUpdate": {
										"type": "object",
										"properties": {"maxSurge": "string or number", "maxUnavailable": "string or number"}
									},
									"type": "string"
								}
							}
						}
					}
				}
			}
		}
	}`,
	"valid-runtime-class": `{
		"node.k8s.io/RuntimeClass": {
			"subject": {
				"properties": {
					"handler": "string",
					"overhead": {
						"type": "object",
						"properties": {"podFixed": {"type": "object", "additionalProperties": "string or number"}}
					},
					"scheduling": {
						"type": "object",
						"properties": {
							"nodeSelector": {"type": "object", "additionalProperties": "string"},
							"tolerations": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"effect": "string",
										"key": "string",
										"operator": "string",
										"tolerationSeconds": "integer",
										"value": "string"
									}
								}
							}
						}
					}
				}
			}
		}
	}`,
	"valid-scheduling": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": {
						"type": "object",
						"properties": {"labels": {"type": "object", "additionalProperties": "string"}, "uid": "string"}
					},
					"spec": {
						"type": "object",
						"properties": {
							"nodeName": "string",
							"nodeSelector": {"type": "object", "additionalProperties": "string"},
							"schedulingGates": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
							"tolerations": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"effect": "string",
										"key": "string",
										"operator": "string",
										"tolerationSeconds": "integer",
										"value": "string"
									}
								}
							},
							"topologySpreadConstraints": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"labelSelector": {
											"type": "object",
											"properties": {
												"matchExpressions": {
													"type": "array",
													"items": {
														"type": "object",
														"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
													}
												},
												"matchLabels": {"type": "object", "additionalProperties": "string"}
											}
										},
										"matchLabelKeys": {"type": "array", "items": "string"},
										"maxSkew": "integer",
										"minDomains": "integer",
										"topologyKey": "string",
										"whenUnsatisfiable": "string"
									}
								}
							}
						}
					}
				}
			},
			"subject": {"properties": {"metadata": "object"}}
		}
	}`,
	"valid-secret-type": `{
		"Secret": {
			"subject": {
				"properties": {
					"data": {
						"type": "object",
						"properties": {
							".dockercfg": "string",
							".dockerconfigjson": "string",
							"password": "string",
							"ssh-privatekey": "string",
							"tls.crt": "string",
							"tls.key": "string",
							"username": "string"
						}
					},
					"metadata": {
						"type": "object",
						"properties": {"annotations": {"type": "object", "properties": {"kubernetes.io/service-account.name": "string"}}}
					},
					"stringData": {
						"type": "object",
						"properties": {
							".dockercfg": "string",
							".dockerconfigjson": "string",
							"password": "string",
							"ssh-privatekey": "string",
							"tls.crt": "string",
							"tls.key": "string",
							"username": "string"
						}
					},
					"type": "string"
				}
			}
		}
	}`,
	"valid-security-context": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"securityContext": {
											"type": "object",
											"properties": {
												"allowPrivilegeEscalation": "boolean",
												"appArmorProfile": {"type": "object", "properties": {"localhostProfile": "string", "type": "string"}},
												"capabilities": {"type": "object", "properties": {"add": {"type": "array", "items": "string"}}},
												"privileged": "boolean",
												"procMount": "string",
												"runAsGroup": "integer",
												"runAsUser": "integer",
												"seccompProfile": {"type": "object", "properties": {"localhostProfile": "string", "type": "string"}}
											}
										},
										"volumeDevices": {"type": "array", "items": "object"}
									}
								}
							},
							"ephemeralContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"securityContext": {
											"type": "object",
											"properties": {
												"allowPrivilegeEscalation": "boolean",
												"appArmorProfile": {"type": "object", "properties": {"localhostProfile": "string", "type": "string"}},
												"capabilities": {"type": "object", "properties": {"add": {"type": "array", "items": "string"}}},
												"privileged": "boolean",
												"procMount": "string",
												"runAsGroup": "integer",
												"runAsUser": "integer",
												"seccompProfile": {"type": "object", "properties": {"localhostProfile": "string", "type": "string"}}
											}
										},
										"volumeDevices": {"type": "array", "items": "object"}
									}
								}
							},
							"hostIPC": "boolean",
							"hostNetwork": "boolean",
							"hostPID": "boolean",
							"hostUsers": "boolean",
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"securityContext": {
											"type": "object",
											"properties": {
												"allowPrivilegeEscalation": "boolean",
												"appArmorProfile": {"type": "object", "properties": {"localhostProfile": "string", "type": "string"}},
												"capabilities": {"type": "object", "properties": {"add": {"type": "array", "items": "string"}}},
												"privileged": "boolean",
												"procMount": "string",
												"runAsGroup": "integer",
												"runAsUser": "integer",
												"seccompProfile": {"type": "object", "properties": {"localhostProfile": "string", "type": "string"}}
											}
										},
										"volumeDevices": {"type": "array", "items": "object"}
									}
								}
							},
							"securityContext": {
								"type": "object",
								"properties": {
									"appArmorProfile": {"type": "object", "properties": {"localhostProfile": "string", "type": "string"}},
									"fsGroup": "integer",
									"runAsGroup": "integer",
									"runAsUser": "integer",
									"seLinuxChangePolicy": "string",
									"seccompProfile": {"type": "object", "properties": {"localhostProfile": "string", "type": "string"}},
									"supplementalGroups": {"type": "array", "items": "integer"},
									"sysctls": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}}
								}
							},
							"shareProcessNamespace": "boolean"
						}
					}
				}
			}
		}
	}`,
	"valid-service": `{
		"Service": {
			"subject": {
				"properties": {
					"metadata": {
						"type": "object",
						"properties": {
							"annotations": {
								"type": "object",
								"properties": {
									"service.beta.kubernetes.io/load-balancer-source-ranges": "string",
									"service.kubernetes.io/topology-aware-hints": "string",
									"service.kubernetes.io/topology-mode": "string"
								}
							}
						}
					},
					"spec": {
						"type": "object",
						"properties": {
							"allocateLoadBalancerNodePorts": "boolean",
							"clusterIP": "string",
							"clusterIPs": {"type": "array", "items": "string"},
							"externalIPs": {"type": "array", "items": "string"},
							"externalName": "string",
							"externalTrafficPolicy": "string",
							"healthCheckNodePort": "integer",
							"ipFamilies": {"type": "array", "items": "string"},
							"ipFamilyPolicy": "string",
							"loadBalancerClass": "string",
							"loadBalancerSourceRanges": {"type": "array", "items": "string"},
							"ports": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"appProtocol": "string",
										"name": "string",
										"nodePort": "integer",
										"port": "integer",
										"protocol": "string",
										"targetPort": "string or number"
									}
								}
							},
							"selector": {"type": "object", "additionalProperties": "string"},
							"sessionAffinity": "string",
							"sessionAffinityConfig": {
								"type": "object",
								"properties": {"clientIP": {"type": "object", "properties": {"timeoutSeconds": "integer"}}}
							},
							"trafficDistribution": "string",
							"type": "string"
						}
					}
				}
			}
		}
	}`,
	"valid-stateful-set": `{
		"apps/StatefulSet": {
			"subject": {
				"properties": {
					"metadata": {"type": "object", "properties": {"generateName": "string", "name": "string"}},
					"spec": {
						"type": "object",
						"properties": {
							"ordinals": {"type": "object", "properties": {"start": "integer"}},
							"persistentVolumeClaimRetentionPolicy": {"type": "object", "properties": {"whenDeleted": "string", "whenScaled": "string"}},
							"replicas": "integer",
							"serviceName": "string",
							"updateStrategy": {
								"type": "object",
								"properties": {"rollingUpdate": {"type": "object", "properties": {"partition": "integer"}}, "type": "string"}
							},
							"volumeClaimTemplates": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"metadata": {"type": "object", "properties": {"name": "string"}},
										"spec": {
											"type": "object",
											"properties": {
												"accessModes": {"type": "array", "items": "string"},
												"dataSource": {
													"type": "object",
													"properties": {"apiGroup": "string", "kind": "string", "name": "string", "namespace": "string"}
												},
												"dataSourceRef": {
													"type": "object",
													"properties": {"apiGroup": "string", "kind": "string", "name": "string", "namespace": "string"}
												},
												"resources": {
													"type": "object",
													"properties": {"requests": {"type": "object", "properties": {"storage": "string or number"}}}
												},
												"selector": {
													"type": "object",
													"properties": {
														"matchExpressions": {
															"type": "array",
															"items": {
																"type": "object",
																"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
															}
														},
														"matchLabels": {"type": "object", "additionalProperties": "string"}
													}
												},
												"storageClassName": "string",
												"volumeAttributesClassName": "string"
											}
										}
									}
								}
							}
						}
					}
				}
			},
			"request": {
				"properties": {
					"oldObject": {
						"type": "object",
						"properties": {
							"metadata": {"type": "object", "properties": {"generateName": "string", "name": "string"}},
							"spec": {
								"type": "object",
								"properties": {"ordinals": {"type": "object", "properties": {"start": "integer"}}, "replicas": "integer"}
							}
						}
					}
				}
			}
		}
	}`,
	"valid-stateful-set-mounts": `{
		"apps/StatefulSet": {
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"template": {
								"type": "object",
								"properties": {
									"spec": {
										"type": "object",
										"properties": {
											"containers": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {
														"name": "string",
														"volumeDevices": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
														"volumeMounts": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}}
													}
												}
											},
											"initContainers": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {
														"name": "string",
														"volumeDevices": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}},
														"volumeMounts": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}}
													}
												}
											},
											"volumes": {
												"type": "array",
												"items": {
													"type": "object",
													"properties": {"ephemeral": "object", "name": "string", "persistentVolumeClaim": "object"}
												}
											}
										}
									}
								}
							},
							"volumeClaimTemplates": {
								"type": "array",
								"items": {"type": "object", "properties": {"metadata": {"type": "object", "properties": {"name": "string"}}}}
							}
						}
					}
				}
			}
		}
	}`,
	"valid-storage-class": `{
		"storage.k8s.io/StorageClass": {
			"subject": {
				"properties": {
					"allowedTopologies": {
						"type": "array",
						"items": {
							"type": "object",
							"properties": {
								"matchLabelExpressions": {
									"type": "array",
									"items": {"type": "object", "properties": {"key": "string", "values": {"type": "array", "items": "string"}}}
								}
							}
						}
					},
					"parameters": {"type": "object", "additionalProperties": "string"},
					"provisioner": "string"
				}
			}
		}
	}`,
	"valid-volume-claim": `{
		"PersistentVolumeClaim": {
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"accessModes": {"type": "array", "items": "string"},
							"dataSource": {"type": "object", "properties": {"apiGroup": "string", "kind": "string", "name": "string"}},
							"dataSourceRef": {
								"type": "object",
								"properties": {"apiGroup": "string", "kind": "string", "name": "string", "namespace": "string"}
							},
							"resources": {
								"type": "object",
								"properties": {"requests": {"type": "object", "properties": {"storage": "string or number"}}}
							},
							"selector": {
								"type": "object",
								"properties": {
									"matchExpressions": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
										}
									},
									"matchLabels": {"type": "object", "additionalProperties": "string"}
								}
							},
							"storageClassName": "string",
							"volumeAttributesClassName": "string"
						}
					}
				}
			}
		}
	}`,
	"valid-volume-files": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"volumes": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"configMap": {
											"type": "object",
											"properties": {
												"defaultMode": "integer",
												"items": {"type": "array", "items": {"type": "object", "properties": {"mode": "integer", "path": "string"}}},
												"name": "string"
											}
										},
										"downwardAPI": {
											"type": "object",
											"properties": {
												"defaultMode": "integer",
												"items": {
													"type": "array",
													"items": {
														"type": "object",
														"properties": {
															"fieldRef": {"type": "object", "properties": {"apiVersion": "string", "fieldPath": "string"}},
															"mode": "integer",
															"path": "string",
															"resourceFieldRef": {
																"type": "object",
																"properties": {"containerName": "string", "divisor": "string or number", "resource": "string"}
															}
														}
													}
												}
											}
										},
										"image": "object",
										"name": "string",
										"projected": {
											"type": "object",
											"properties": {
												"defaultMode": "integer",
												"sources": {
													"type": "array",
													"items": {
														"type": "object",
														"properties": {
															"configMap": {
																"type": "object",
																"properties": {
																	"items": {"type": "array", "items": {"type": "object", "properties": {"mode": "integer", "path": "string"}}},
																	"name": "string"
																}
															},
															"downwardAPI": {
																"type": "object",
																"properties": {
																	"items": {
																		"type": "array",
																		"items": {
																			"type": "object",
																			"properties": {
																				"fieldRef": {"type": "object", "properties": {"apiVersion": "string", "fieldPath": "string"}},
																				"mode": "integer",
																				"path": "string",
																				"resourceFieldRef": {
																					"type": "object",
																					"properties": {"containerName": "string", "divisor": "string or number", "resource": "string"}
																				}
																			}
																		}
																	}
																}
															},
															"secret": {
																"type": "object",
																"properties": {
																	"items": {"type": "array", "items": {"type": "object", "properties": {"mode": "integer", "path": "string"}}},
																	"name": "string"
																}
															},
															"serviceAccountToken": {"type": "object", "properties": {"expirationSeconds": "integer", "path": "string"}}
														}
													}
												}
											}
										},
										"secret": {
											"type": "object",
											"properties": {
												"defaultMode": "integer",
												"items": {"type": "array", "items": {"type": "object", "properties": {"mode": "integer", "path": "string"}}},
												"secretName": "string"
											}
										}
									}
								}
							}
						}
					}
				}
			}
		}
	}`,
	"valid-volume-mounts": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"containers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"securityContext": {"type": "object", "properties": {"privileged": "boolean"}},
										"volumeDevices": {
											"type": "array",
											"items": {"type": "object", "properties": {"devicePath": "string", "name": "string"}}
										},
										"volumeMounts": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"mountPath": "string",
													"mountPropagation": "string",
													"name": "string",
													"readOnly": "boolean",
													"recursiveReadOnly": "string",
													"subPath": "string",
													"subPathExpr": "string"
												}
											}
										}
									}
								}
							},
							"ephemeralContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"securityContext": {"type": "object", "properties": {"privileged": "boolean"}},
										"volumeDevices": {
											"type": "array",
											"items": {"type": "object", "properties": {"devicePath": "string", "name": "string"}}
										},
										"volumeMounts": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"mountPath": "string",
													"mountPropagation": "string",
													"name": "string",
													"readOnly": "boolean",
													"recursiveReadOnly": "string",
													"subPath": "string",
													"subPathExpr": "string"
												}
											}
										}
									}
								}
							},
							"initContainers": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"name": "string",
										"securityContext": {"type": "object", "properties": {"privileged": "boolean"}},
										"volumeDevices": {
											"type": "array",
											"items": {"type": "object", "properties": {"devicePath": "string", "name": "string"}}
										},
										"volumeMounts": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {
													"mountPath": "string",
													"mountPropagation": "string",
													"name": "string",
													"readOnly": "boolean",
													"recursiveReadOnly": "string",
													"subPath": "string",
													"subPathExpr": "string"
												}
											}
										}
									}
								}
							},
							"volumes": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {"ephemeral": "object", "image": "object", "name": "string", "persistentVolumeClaim": "object"}
								}
							}
						}
					}
				}
			}
		}
	}`,
	"valid-volumes": `{
		"Pod": {
			"podPath": true,
			"pod": {
				"properties": {
					"metadata": "object",
					"spec": {
						"type": "object",
						"properties": {
							"volumes": {
								"type": "array",
								"items": {
									"type": "object",
									"properties": {
										"awsElasticBlockStore": {"type": "object", "properties": {"partition": "integer"}},
										"azureDisk": {"type": "object", "properties": {"diskURI": "string", "kind": "string"}},
										"azureFile": "object",
										"cephfs": "object",
										"cinder": {"type": "object", "properties": {"secretRef": {"type": "object", "properties": {"name": "string"}}}},
										"configMap": "object",
										"csi": {
											"type": "object",
											"properties": {"driver": "string", "nodePublishSecretRef": {"type": "object", "properties": {"name": "string"}}}
										},
										"downwardAPI": "object",
										"emptyDir": {"type": "object", "properties": {"sizeLimit": "string or number"}},
										"ephemeral": {
											"type": "object",
											"properties": {
												"volumeClaimTemplate": {
													"type": "object",
													"properties": {
														"metadata": {
															"type": "object",
															"properties": {
																"annotations": {"type": "object", "additionalProperties": "string"},
																"finalizers": {"type": "array", "items": {"type": "string", "nullable": false}},
																"generateName": "string",
																"labels": {"type": "object", "additionalProperties": "string"},
																"name": "string",
																"namespace": "string",
																"ownerReferences": {"type": "array", "items": {"type": "object", "nullable": false}},
																"resourceVersion": "string",
																"uid": "string"
															}
														},
														"spec": {
															"type": "object",
															"properties": {
																"accessModes": {"type": "array", "items": "string"},
																"dataSource": {
																	"type": "object",
																	"properties": {"apiGroup": "string", "kind": "string", "name": "string", "namespace": "string"}
																},
																"dataSourceRef": {
																	"type": "object",
																	"properties": {"apiGroup": "string", "kind": "string", "name": "string", "namespace": "string"}
																},
																"resources": {
																	"type": "object",
																	"properties": {"requests": {"type": "object", "properties": {"storage": "string or number"}}}
																},
																"selector": {
																	"type": "object",
																	"properties": {
																		"matchExpressions": {
																			"type": "array",
																			"items": {
																				"type": "object",
																				"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
																			}
																		},
																		"matchLabels": {"type": "object", "additionalProperties": "string"}
																	}
																},
																"storageClassName": "string",
																"volumeAttributesClassName": "string"
															}
														}
													}
												}
											}
										},
										"fc": {
											"type": "object",
											"properties": {
												"lun": "integer",
												"targetWWNs": {"type": "array", "items": "string"},
												"wwids": {"type": "array", "items": "string"}
											}
										},
										"flexVolume": {"type": "object", "properties": {"options": "object"}},
										"flocker": {"type": "object", "properties": {"datasetName": "string", "datasetUUID": "string"}},
										"gcePersistentDisk": {"type": "object", "properties": {"partition": "integer"}},
										"gitRepo": {"type": "object", "properties": {"directory": "string"}},
										"glusterfs": "object",
										"hostPath": {"type": "object", "properties": {"path": "string"}},
										"image": "object",
										"iscsi": {
											"type": "object",
											"properties": {
												"chapAuthDiscovery": "boolean",
												"chapAuthSession": "boolean",
												"initiatorName": "string",
												"iqn": "string",
												"lun": "integer",
												"secretRef": "object",
												"targetPortal": "string"
											}
										},
										"name": "string",
										"nfs": {"type": "object", "properties": {"path": "string"}},
										"persistentVolumeClaim": {"type": "object", "properties": {"claimName": "string"}},
										"photonPersistentDisk": "object",
										"portworxVolume": "object",
										"projected": "object",
										"quobyte": {"type": "object", "properties": {"registry": "string", "tenant": "string"}},
										"rbd": "object",
										"scaleIO": {"type": "object", "properties": {"volumeName": "string"}},
										"secret": "object",
										"storageos": {
											"type": "object",
											"properties": {
												"secretRef": {"type": "object", "properties": {"name": "string"}},
												"volumeName": "string",
												"volumeNamespace": "string"
											}
										},
										"vsphereVolume": "object"
									}
								}
							}
						}
					}
				}
			},
			"subject": {"properties": {"metadata": {"type": "object", "properties": {"name": "string"}}}}
		}
	}`,
	"valid-webhook-client": `{
		"admissionregistration.k8s.io/MutatingWebhookConfiguration": {
			"subject": {
				"properties": {
					"webhooks": {
						"type": "array",
						"items": {
							"type": "object",
							"properties": {
								"clientConfig": {
									"type": "object",
									"properties": {"service": {"type": "object", "properties": {"path": "string", "port": "integer"}}, "url": "string"}
								},
								"name": "string"
							}
						}
					}
				}
			}
		},
		"admissionregistration.k8s.io/ValidatingWebhookConfiguration": {
			"subject": {
				"properties": {
					"webhooks": {
						"type": "array",
						"items": {
							"type": "object",
							"properties": {
								"clientConfig": {
									"type": "object",
									"properties": {"service": {"type": "object", "properties": {"path": "string", "port": "integer"}}, "url": "string"}
								},
								"name": "string"
							}
						}
					}
				}
			}
		}
	}`,
	"valid-webhook-rules": `{
		"admissionregistration.k8s.io/MutatingWebhookConfiguration": {
			"subject": {
				"properties": {
					"webhooks": {
						"type": "array",
						"items": {
							"type": "object",
							"properties": {
								"name": "string",
								"rules": {
									"type": "array",
									"items": {
										"type": "object",
										"properties": {
											"apiGroups": {"type": "array", "items": "string"},
											"apiVersions": {"type": "array", "items": "string"},
											"operations": {"type": "array", "items": "string"},
											"resources": {"type": "array", "items": "string"},
											"scope": "string"
										}
									}
								}
							}
						}
					}
				}
			}
		},
		"admissionregistration.k8s.io/ValidatingWebhookConfiguration": {
			"subject": {
				"properties": {
					"webhooks": {
						"type": "array",
						"items": {
							"type": "object",
							"properties": {
								"name": "string",
								"rules": {
									"type": "array",
									"items": {
										"type": "object",
										"properties": {
											"apiGroups": {"type": "array", "items": "string"},
											"apiVersions": {"type": "array", "items": "string"},
											"operations": {"type": "array", "items": "string"},
											"resources": {"type": "array", "items": "string"},
											"scope": "string"
										}
									}
								}
							}
						}
					}
				}
			}
		}
	}`,
	"valid-webhooks": `{
		"admissionregistration.k8s.io/MutatingWebhookConfiguration": {
			"subject": {
				"properties": {
					"webhooks": {
						"type": "array",
						"items": {
							"type": "object",
							"properties": {
								"admissionReviewVersions": {"type": "array", "items": "string"},
								"matchConditions": {
									"type": "array",
									"items": {"type": "object", "properties": {"expression": "string", "name": "string"}}
								},
								"name": "string",
								"namespaceSelector": {
									"type": "object",
									"properties": {
										"matchExpressions": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
											}
										},
										"matchLabels": {"type": "object", "additionalProperties": "string"}
									}
								},
								"objectSelector": {
									"type": "object",
									"properties": {
										"matchExpressions": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
											}
										},
										"matchLabels": {"type": "object", "additionalProperties": "string"}
									}
								},
								"reinvocationPolicy": "string",
								"timeoutSeconds": "integer"
							}
						}
					}
				}
			},
			"request": {
				"properties": {
					"oldObject": {
						"type": "object",
						"properties": {"webhooks": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}}}
					}
				}
			}
		},
		"admissionregistration.k8s.io/ValidatingWebhookConfiguration": {
			"subject": {
				"properties": {
					"webhooks": {
						"type": "array",
						"items": {
							"type": "object",
							"properties": {
								"admissionReviewVersions": {"type": "array", "items": "string"},
								"matchConditions": {
									"type": "array",
									"items": {"type": "object", "properties": {"expression": "string", "name": "string"}}
								},
								"name": "string",
								"namespaceSelector": {
									"type": "object",
									"properties": {
										"matchExpressions": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
											}
										},
										"matchLabels": {"type": "object", "additionalProperties": "string"}
									}
								},
								"objectSelector": {
									"type": "object",
									"properties": {
										"matchExpressions": {
											"type": "array",
											"items": {
												"type": "object",
												"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
											}
										},
										"matchLabels": {"type": "object", "additionalProperties": "string"}
									}
								},
								"reinvocationPolicy": "string",
								"timeoutSeconds": "integer"
							}
						}
					}
				}
			},
			"request": {
				"properties": {
					"oldObject": {
						"type": "object",
						"properties": {"webhooks": {"type": "array", "items": {"type": "object", "properties": {"name": "string"}}}}
					}
				}
			}
		}
	}`,
	"valid-workload": `{
		"ReplicationController": {
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"minReadySeconds": "integer",
							"replicas": "integer",
							"selector": {"type": "object", "additionalProperties": "string"},
							"template": {
								"type": "object",
								"properties": {
									"metadata": {"type": "object", "properties": {"labels": {"type": "object", "additionalProperties": "string"}}}
								}
							}
						}
					}
				}
			}
		},
		"apps/DaemonSet": {
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"minReadySeconds": "integer",
							"selector": {
								"type": "object",
								"properties": {
									"matchExpressions": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
										}
									},
									"matchLabels": {"type": "object", "additionalProperties": "string"}
								}
							},
							"template": {
								"type": "object",
								"properties": {
									"metadata": {"type": "object", "properties": {"labels": {"type": "object", "additionalProperties": "string"}}}
								}
							}
						}
					}
				}
			}
		},
		"apps/Deployment": {
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"minReadySeconds": "integer",
							"replicas": "integer",
							"selector": {
								"type": "object",
								"properties": {
									"matchExpressions": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
										}
									},
									"matchLabels": {"type": "object", "additionalProperties": "string"}
								}
							},
							"template": {
								"type": "object",
								"properties": {
									"metadata": {"type": "object", "properties": {"labels": {"type": "object", "additionalProperties": "string"}}}
								}
							}
						}
					}
				}
			}
		},
		"apps/ReplicaSet": {
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"minReadySeconds": "integer",
							"replicas": "integer",
							"selector": {
								"type": "object",
								"properties": {
									"matchExpressions": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
										}
									},
									"matchLabels": {"type": "object", "additionalProperties": "string"}
								}
							},
							"template": {
								"type": "object",
								"properties": {
									"metadata": {"type": "object", "properties": {"labels": {"type": "object", "additionalProperties": "string"}}}
								}
							}
						}
					}
				}
			}
		},
		"apps/StatefulSet": {
			"subject": {
				"properties": {
					"spec": {
						"type": "object",
						"properties": {
							"minReadySeconds": "integer",
							"replicas": "integer",
							"selector": {
								"type": "object",
								"properties": {
									"matchExpressions": {
										"type": "array",
										"items": {
											"type": "object",
											"properties": {"key": "string", "operator": "string", "values": {"type": "array", "items": "string"}}
										}
									},
									"matchLabels": {"type": "object", "additionalProperties": "string"}
								}
							},
							"template": {
								"type": "object",
								"properties": {
									"metadata": {"type": "object", "properties": {"labels": {"type": "object", "additionalProperties": "string"}}}
								}
							}
						}
					}
				}
			}
		}
	}`,
}
