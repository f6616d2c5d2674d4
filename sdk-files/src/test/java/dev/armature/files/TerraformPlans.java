package dev.armature.files;

/** Writes what {@code terraform show -json} prints. A backtick stands for a double quote. */
final class TerraformPlans {
    static final String GROUP = "/subscriptions/sub/resourceGroups/rg";
    static final String ACCOUNT = GROUP + "/providers/Microsoft.Batch/batchAccounts/acct";
    static final String FLEET = GROUP + "/providers/Microsoft.ContainerService/fleets/shop";
    static final String POOL_TYPE = "azurerm_batch_pool";
    static final String TWO_NODES = "`fixed_scale`: [{`target_dedicated_nodes`: 2, `target_low_priority_nodes`: 0}]";

    private TerraformPlans() {}

    /** The values of a valid pool, and more. */
    static String poolValues(String more) {
        return """
                {`id`: `%s/pools/work`, `name`: `work`, `resource_group_name`: `rg`, `account_name`: `acct`, \
                `vm_size`: `Standard_D2s_v5`, `node_agent_sku_id`: `batch.node.ubuntu 24.04`, `display_name`: ``, \
                `storage_image_reference`: [{`id`: null, `publisher`: `canonical`, `offer`: `ubuntu-24_04-lts`, \
                `sku`: `server`, `version`: `latest`}], %s}""".formatted(ACCOUNT, more);
    }

    /** An entry of a plan, with actions such as {@code delete,create}. */
    static String change(String type, String actions, String before, String after, String more) {
        return """
                {`address`: `module.farm.%s.main[0]`, `mode`: `managed`, `type`: `%s`, \
                `change`: {%s `actions`: [`%s`], `before`: %s, `after`: %s}}""".formatted(type, type, more, actions.replace(",", "`,`"), before, after);
    }

    static String creation(String type, String after, String more) {
        return change(type, "create", "null", after, more);
    }

    static String plan(String... changes) {
        return "{`format_version`: `1.2`, `resource_changes`: [" + String.join(",", changes) + "]}";
    }

    /** A state with one resource, two modules deep. */
    static String state(String type, String values, String sensitive) {
        return """
                {`format_version`: `1.0`, `values`: {`root_module`: {`child_modules`: [{`child_modules`: [{`resources`: [\
                {`address`: `data.%1$s.read`, `mode`: `data`, `type`: `%1$s`, `values`: {}}, \
                {`address`: `random_id.other`, `mode`: `managed`, `type`: `random_id`, `values`: {}}, \
                {`address`: `module.a.module.b.%1$s.main`, `mode`: `managed`, `type`: `%1$s`, `values`: %2$s, \
                `sensitive_values`: %3$s}]}]}]}}}""".formatted(type, values, sensitive);
    }

    static String azapiPool(String body) {
        return """
                {`type`: `Microsoft.Batch/batchAccounts/pools@2025-06-01`, `name`: `work`, `parent_id`: `%s`, \
                `location`: null, `tags`: {`team`: `fx`}, `identity`: [], `body`: %s}""".formatted(ACCOUNT, body);
    }

    static String fleetValues() {
        return "{`id`: `" + FLEET + "`, `name`: `shop`, `resource_group_name`: `rg`, `location`: `West Europe`}";
    }

    static String memberValues() {
        return """
                {`id`: `%1$s/members/one`, `name`: `one`, `kubernetes_fleet_id`: `%1$s`, `kubernetes_cluster_id`: `%2$s`, \
                `group`: ``}""".formatted(FLEET, FLEET.replace("fleets", "managedClusters"));
    }
}
