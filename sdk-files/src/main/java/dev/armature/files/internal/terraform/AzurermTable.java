package dev.armature.files.internal.terraform;

import static dev.armature.files.internal.terraform.Attribute.block;
import static dev.armature.files.internal.terraform.Attribute.blocks;
import static dev.armature.files.internal.terraform.Attribute.computedBlock;
import static dev.armature.files.internal.terraform.Attribute.readOnly;
import static dev.armature.files.internal.terraform.Attribute.value;

import dev.armature.files.internal.KnownType;
import java.util.List;
import java.util.Map;

/** Where each attribute of the azurerm provider goes in the arguments. A test holds it against the provider's schema. */
final class AzurermTable {
    /**
     * One of the provider's resource types.
     *
     * @param address the attributes that say where it is: each name in turn, or the parent's id and its own name
     */
    record Entry(KnownType type, List<String> address, List<Attribute> attributes) {}

    private static final String MACHINE = "deploymentConfiguration.virtualMachineConfiguration.";
    private static final String IDENTITY = "identityReference.resourceId";

    private static final Attribute[] REGISTRY = {
        value("registry_server", "registryServer"),
        value("user_name", "userName"),
        value("password", "password"),
        value("user_assigned_identity_id", IDENTITY)
    };

    private static final Attribute EXTENSIONS = blocks(
            "extensions",
            MACHINE + "extensions",
            value("name", "name"),
            value("publisher", "publisher"),
            value("type", "type"),
            value("type_handler_version", "typeHandlerVersion"),
            value("auto_upgrade_minor_version", "autoUpgradeMinorVersion").orElse(false),
            value("automatic_upgrade_enabled", "enableAutomaticUpgrade").orElse(false),
            value("settings_json", "settings").as(Conversions::json),
            value("protected_settings", "protectedSettings").as(Conversions::json),
            value("provision_after_extensions", "provisionAfterExtensions"));

    private static final Attribute MOUNTS = blocks(
            "mount",
            "mountConfiguration",
            block(
                    "azure_blob_file_system",
                    "azureBlobFileSystemConfiguration",
                    value("account_name", "accountName"),
                    value("container_name", "containerName"),
                    value("relative_mount_path", "relativeMountPath"),
                    value("account_key", "accountKey"),
                    value("sas_key", "sasKey"),
                    value("identity_id", IDENTITY),
                    value("blobfuse_options", "blobfuseOptions")),
            block(
                    "azure_file_share",
                    "azureFileShareConfiguration",
                    value("account_name", "accountName"),
                    value("account_key", "accountKey"),
                    value("azure_file_url", "azureFileUrl"),
                    value("relative_mount_path", "relativeMountPath"),
                    value("mount_options", "mountOptions")),
            block(
                    "cifs_mount",
                    "cifsMountConfiguration",
                    value("user_name", "userName"),
                    value("password", "password"),
                    value("source", "source"),
                    value("relative_mount_path", "relativeMountPath"),
                    value("mount_options", "mountOptions")),
            block(
                    "nfs_mount",
                    "nfsMountConfiguration",
                    value("source", "source"),
                    value("relative_mount_path", "relativeMountPath"),
                    value("mount_options", "mountOptions")));

    private static final Attribute NETWORK = block(
            "network_configuration",
            "networkConfiguration",
            value("subnet_id", "subnetId"),
            value("dynamic_vnet_assignment_scope", "dynamicVnetAssignmentScope"),
            value("accelerated_networking_enabled", "enableAcceleratedNetworking"),
            value("public_address_provisioning_type", "publicIPAddressConfiguration.provision"),
            value("public_ips", "publicIPAddressConfiguration.ipAddressIds"),
            blocks(
                    "endpoint_configuration",
                    "endpointConfiguration.inboundNatPools",
                    value("name", "name"),
                    value("protocol", "protocol"),
                    value("backend_port", "backendPort"),
                    value("frontend_port_range", "frontendPortRangeStart").as(Conversions::firstPort),
                    value("frontend_port_range", "frontendPortRangeEnd").as(Conversions::lastPort),
                    blocks(
                            "network_security_group_rules",
                            "networkSecurityGroupRules",
                            value("priority", "priority"),
                            value("access", "access"),
                            value("source_address_prefix", "sourceAddressPrefix"),
                            readOnly("source_port_ranges", "sourcePortRanges"))));

    private static final Attribute START_TASK = block(
            "start_task",
            "startTask",
            value("command_line", "commandLine"),
            value("task_retry_maximum", "maxTaskRetryCount").orElse(0),
            value("wait_for_success", "waitForSuccess").orElse(false),
            value("common_environment_properties", "environmentSettings").as(Conversions::namesAndValues),
            block(
                    "container",
                    "containerSettings",
                    value("image_name", "imageName"),
                    value("run_options", "containerRunOptions"),
                    value("working_directory", "workingDirectory"),
                    block("registry", "registry", REGISTRY)),
            blocks(
                    "resource_file",
                    "resourceFiles",
                    value("auto_storage_container_name", "autoStorageContainerName"),
                    value("storage_container_url", "storageContainerUrl"),
                    value("http_url", "httpUrl"),
                    value("blob_prefix", "blobPrefix"),
                    value("file_path", "filePath"),
                    value("file_mode", "fileMode"),
                    value("user_assigned_identity_id", IDENTITY)),
            block(
                    "user_identity",
                    "userIdentity",
                    value("user_name", "userName"),
                    block(
                            "auto_user",
                            "autoUser",
                            value("elevation_level", "elevationLevel"),
                            value("scope", "scope"))));

    private static final Attribute USERS = blocks(
            "user_accounts",
            "userAccounts",
            value("name", "name"),
            value("password", "password"),
            value("elevation_level", "elevationLevel"),
            block(
                    "linux_user_configuration",
                    "linuxUserConfiguration",
                    value("uid", "uid"),
                    value("gid", "gid"),
                    value("ssh_private_key", "sshPrivateKey")),
            block("windows_user_configuration", "windowsUserConfiguration", value("login_mode", "loginMode")));

    /** The azapi provider has these three beside its body. */
    static final Attribute IDENTITIES =
            block("identity", "identity", value("type", "type"), value("identity_ids", "userAssignedIdentities"));

    static final Attribute LOCATION = value("location", "location").as(Conversions::location);
    static final Attribute TAGS = value("tags", "tags");

    private static final List<Attribute> POOL = List.of(
            value("display_name", "displayName"),
            value("vm_size", "vmSize"),
            value("max_tasks_per_node", "taskSlotsPerNode"),
            value("inter_node_communication", "interNodeCommunication"),
            value("target_node_communication_mode", "targetNodeCommunicationMode"),
            value("metadata", "metadata").as(Conversions::namesAndValues),
            computedBlock("task_scheduling_policy", "taskSchedulingPolicy", value("node_fill_type", "nodeFillType")),
            block(
                    "fixed_scale",
                    "scaleSettings.fixedScale",
                    value("target_dedicated_nodes", "targetDedicatedNodes"),
                    value("target_low_priority_nodes", "targetLowPriorityNodes"),
                    value("resize_timeout", "resizeTimeout"),
                    value("node_deallocation_method", "nodeDeallocationOption")),
            block(
                    "auto_scale",
                    "scaleSettings.autoScale",
                    value("formula", "formula"),
                    value("evaluation_interval", "evaluationInterval")),
            blocks(
                    "certificate",
                    "certificates",
                    value("id", "id"),
                    value("store_location", "storeLocation"),
                    value("store_name", "storeName"),
                    value("visibility", "visibility")),
            value("node_agent_sku_id", MACHINE + "nodeAgentSkuId"),
            value("license_type", MACHINE + "licenseType"),
            value("os_disk_placement", MACHINE + "osDisk.ephemeralOSDiskSettings.placement"),
            block(
                    "storage_image_reference",
                    MACHINE + "imageReference",
                    value("id", "id"),
                    value("publisher", "publisher"),
                    value("offer", "offer"),
                    value("sku", "sku"),
                    value("version", "version")),
            block(
                    "container_configuration",
                    MACHINE + "containerConfiguration",
                    value("type", "type"),
                    value("container_image_names", "containerImageNames"),
                    blocks("container_registries", "containerRegistries", REGISTRY)),
            blocks(
                    "data_disks",
                    MACHINE + "dataDisks",
                    value("lun", "lun"),
                    value("disk_size_gb", "diskSizeGB"),
                    value("caching", "caching"),
                    value("storage_account_type", "storageAccountType")),
            blocks(
                    "disk_encryption",
                    MACHINE + "diskEncryptionConfiguration.targets",
                    value("disk_encryption_target", "")),
            block("node_placement", MACHINE + "nodePlacementConfiguration", value("policy", "policy")),
            block(
                    "security_profile",
                    MACHINE + "securityProfile",
                    value("security_type", "securityType"),
                    value("host_encryption_enabled", "encryptionAtHost"),
                    value("secure_boot_enabled", "uefiSettings.secureBootEnabled"),
                    value("vtpm_enabled", "uefiSettings.vTpmEnabled")),
            block(
                    "windows",
                    MACHINE + "windowsConfiguration",
                    value("enable_automatic_updates", "enableAutomaticUpdates")),
            EXTENSIONS,
            IDENTITIES,
            MOUNTS,
            NETWORK,
            START_TASK,
            USERS);

    private static final Attribute STAGES = blocks(
            "stage",
            "strategy.stages",
            value("name", "name"),
            value("after_stage_wait_in_seconds", "afterStageWaitInSeconds").orElse(0),
            blocks("group", "groups", value("name", "name")));

    private static final List<Attribute> RUN = List.of(
            value("fleet_update_strategy_id", "updateStrategyId"),
            STAGES,
            block(
                    "managed_cluster_update",
                    "managedClusterUpdate",
                    block(
                            "upgrade",
                            "upgrade",
                            value("type", "type"),
                            value("kubernetes_version", "kubernetesVersion")),
                    block("node_image_selection", "nodeImageSelection", value("type", "type"))));

    static final Map<String, Entry> BY_TYPE = Map.of(
            "azurerm_batch_pool",
            new Entry(KnownType.POOL, List.of("resource_group_name", "account_name", "name"), POOL),
            "azurerm_kubernetes_fleet_manager",
            new Entry(KnownType.FLEET, List.of("resource_group_name", "name"), List.of(LOCATION, TAGS)),
            "azurerm_kubernetes_fleet_member",
            new Entry(
                    KnownType.MEMBER,
                    List.of("kubernetes_fleet_id", "name"),
                    List.of(value("kubernetes_cluster_id", "clusterResourceId"), value("group", "group"))),
            "azurerm_kubernetes_fleet_update_strategy",
            new Entry(KnownType.STRATEGY, List.of("kubernetes_fleet_manager_id", "name"), List.of(STAGES)),
            "azurerm_kubernetes_fleet_update_run",
            new Entry(KnownType.RUN, List.of("kubernetes_fleet_manager_id", "name"), RUN));

    private AzurermTable() {}
}
