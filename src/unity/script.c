#include "unity/script.h"

#include "base/ascii.h"
#include "file/path.h"
#include "unity/remark.h"

// A script that is a file of its own has this id. One in a DLL has a hash of its name.
enum { SCRIPT_FILE_ID = 11500000 };

// These scripts are in packages, which projects do not hold. Their DLLs had several GUIDs, so the id alone counts.
static const struct {
    const char *name;
    const char *guid;
    int32_t dll_id;
} package_scripts[] = {
    {"Image", "fe87c0e1cc204ed48ad3b37840f39efc", -765806418},
    {"RawImage", "1344c3c82d62a2a41a3576d8abb8e3ea", -98529514},
    {"Text", "5f7201a12d95ffc409449d95f23cf332", 708705254},
    {"Mask", "31a19414c41e5ae4aae2af33fee712f6", -1200242548},
    {"RectMask2D", "3312d7739989d2b4e91e6319e9a96d76", -146154839},
    {"Shadow", "cfabb0440166ab443bba8876756fdfa9", 1573420865},
    {"Outline", "e19747de3f5aca642ab2be37e372fb86", -900027084},
    {"PositionAsUV1", "020ee4c1798a3d243a4b8cbfee6cac2d", 1849938685},
    {"CanvasScaler", "0cd44c1031e13a943bb63640046fad76", 1980459831},
    {"GraphicRaycaster", "dc42784cf147c0c48a680349fa168899", 1301386320},
    {"HorizontalLayoutGroup", "30649d3a9faa99c48a7b1166b86bf2a0", -405508275},
    {"VerticalLayoutGroup", "59f8146938fff824cb5fd77236b75775", 1297475563},
    {"GridLayoutGroup", "8a8695521f0d02e499659fee002a26c2", -2095666955},
    {"LayoutElement", "306cc8c2b49d7114eaa3623786fc2126", 1679637790},
    {"ContentSizeFitter", "3245ec927659c4140ac4f8d17403cc18", 1741964061},
    {"AspectRatioFitter", "86710e43de46f6f4bac7c8e50813a599", -1254083943},
    {"Selectable", "7a98125502f715b4b83cfb77b434e436", -234403039},
    {"Button", "4e29b1a8efbd4b44bb3f3716e73f07ff", 1392445389},
    {"Toggle", "9085046f02f69544eb97fd06b6048fe2", 2109663825},
    {"ToggleGroup", "2fafe2cfe61f6974895a912c3755e8f1", -1184210157},
    {"Slider", "67db9e8f0e2ae9c40bc1e2b64352a6b4", -113659843},
    {"Scrollbar", "2a4db7a114972834c8e4117be1d82ba3", -2061169968},
    {"ScrollRect", "1aa08ab6e0800fa44ae55d278d1423e3", 1367256648},
    {"Dropdown", "0d0b652f32a2cc243917e4028fa0f046", 853051423},
    {"InputField", "d199490a83bb2b844b9695cbf13b01ef", 575553740},
    {"EventSystem", "76c392e42b5098c458856cdf6ecaaaa1", -619905303},
    {"StandaloneInputModule", "4f231c4fb786f3946a6b90b886c48677", 1077351063},
    {"TouchInputModule", "2d49b7c1bcd2e07499844da127be038d", 1997211142},
    {"BaseInput", "1511ccae7919cfc46b603b9b337fdc94", 1327945023},
    {"EventTrigger", "d0b148fe25e99eb48b9724523833bab1", -1862395651},
    {"PhysicsRaycaster", "c49b4cc203aa6414fae5c798d1d0e7d6", -768656878},
    {"Physics2DRaycaster", "56666c5a40171f54783dd416a44f42bf", -1690312454},
    {"RaycastReceiver", "9353b7d498b954a06ae1228982925d0b", 0},
    {"SafeArea", "a6db4464bd7104c4dbef4aa949a06e0a", 0},
    {"TextMeshProUGUI", "f4688fdb7df04437aeb418b961361dc5", 1453722849},
    {"TextMeshPro", "9541d86e2fd84c1d9990edf0852d74ab", -806885394},
    {"TMP_SubMeshUI", "058cba836c1846c3aa1c5fd2e28aea77", 1908110080},
    {"TMP_SubMesh", "07994bfe8b0e4adb97d706de5dea48d5", 1330537494},
    {"TMP_InputField", "2da0c512f12947e489f739169773d7ca", -1620774994},
    {"TMP_Dropdown", "7b743370ac3e4ec2a1668f5455a8ef8a", 1148083418},
    {"TMP_SelectionCaret", "ca819640f53b48919bf7774744f7f15e", 1399189036},
    {"TMP_SpriteAnimator", "6366ee97f6b541449155028b9487355a", -907550668},
    {"InputSystemUIInputModule", "01614664b831546d2ae94a42149d80ac", 0},
};

// A subclass saves its base's fields. Where two bases have the same ones, only a word in its name can tell.
static const struct {
    const char *base;
    const char *fields[2];
    const char *word;
} signatures[] = {
    {"Text", {"m_FontData", "m_Text"}, ""},
    {"Image", {"m_Sprite", "m_FillMethod"}, ""},
    {"RawImage", {"m_Texture", "m_UVRect"}, ""},
    {"TextMeshProUGUI", {"m_fontAsset", "m_text"}, ""},
    {"Dropdown", {"m_Template", "m_CaptionText"}, ""},
    {"InputField", {"m_TextComponent", "m_CharacterLimit"}, ""},
    {"Button", {"m_Navigation", "m_OnClick"}, ""},
    {"Toggle", {"m_Navigation", "m_IsOn"}, ""},
    {"Slider", {"m_FillRect", "m_WholeNumbers"}, ""},
    {"Scrollbar", {"m_HandleRect", "m_NumberOfSteps"}, ""},
    {"ScrollRect", {"m_Content", "m_MovementType"}, ""},
    {"ToggleGroup", {"m_AllowSwitchOff", "m_Enabled"}, ""},
    {"Selectable", {"m_Navigation", "m_TargetGraphic"}, ""},
    {"Graphic", {"m_Color", "m_RaycastTarget"}, ""},
    {"Mask", {"m_ShowMaskGraphic", "m_Enabled"}, ""},
    {"RectMask2D", {"m_Padding", "m_Softness"}, ""},
    {"Outline", {"m_EffectDistance", "m_UseGraphicAlpha"}, "Outline"},
    {"Shadow", {"m_EffectDistance", "m_UseGraphicAlpha"}, "Shadow"},
    {"CanvasScaler", {"m_UiScaleMode", "m_ReferenceResolution"}, ""},
    {"HorizontalLayoutGroup", {"m_ChildAlignment", "m_ChildForceExpandWidth"}, "Horizontal"},
    {"VerticalLayoutGroup", {"m_ChildAlignment", "m_ChildForceExpandWidth"}, "Vertical"},
    {"GridLayoutGroup", {"m_CellSize", "m_StartCorner"}, ""},
    {"LayoutElement", {"m_IgnoreLayout", "m_FlexibleWidth"}, ""},
    {"ContentSizeFitter", {"m_HorizontalFit", "m_VerticalFit"}, ""},
    {"AspectRatioFitter", {"m_AspectMode", "m_AspectRatio"}, ""},
};

static const struct {
    int32_t id;
    const char *name;
} engine_classes[] = {
    {CLASS_CANVAS_RENDERER, "CanvasRenderer"},
    {CLASS_CANVAS, "Canvas"},
    {CLASS_CANVAS_GROUP, "CanvasGroup"},
    {CLASS_CAMERA, "Camera"},
    // These change what is seen, so it is worth reporting that they are left out.
    {23, "MeshRenderer"},
    {CLASS_ANIMATOR, "Animator"},
    {CLASS_ANIMATION, "Animation"},
    {198, "ParticleSystem"},
    {212, "SpriteRenderer"},
};

static const char *package_script_name(unity_reference script)
{
    for (size_t i = 0; script.id && i < COUNT_OF(package_scripts); i++) {
        if (script.id == SCRIPT_FILE_ID ? equals_in_any_case(script.guid_text, 32, package_scripts[i].guid)
                                        : script.id == package_scripts[i].dll_id) {
            return package_scripts[i].name;
        }
    }
    return NULL;
}

const char *gesso__unity_class_name(unity_import *import, unity_object *component)
{
    if (component->class_id == CLASS_MONO_BEHAVIOUR) {
        unity_field script = gesso__unity_field(gesso__unity_fields(import, component), "m_Script");
        return package_script_name(gesso__unity_reference(script));
    }
    for (size_t i = 0; i < COUNT_OF(engine_classes); i++) {
        if (engine_classes[i].id == component->class_id) {
            return engine_classes[i].name;
        }
    }
    return NULL;
}

// Null if neither the project nor the component tells.
static const char *custom_script_name(unity_import *import, unity_field fields, unity_reference script)
{
    const char *identifier = gesso__unity_text(gesso__unity_field(fields, "m_EditorClassIdentifier"));
    const char *path = script.is_external ? gesso__unity_find_asset(import, script.guid, ASSET_SCRIPT) : NULL;
    const char *name = path ? gesso__path_name(path) : "";
    const char *extension = strrchr(name, '.');
    if (extension && script.id == SCRIPT_FILE_ID) {
        return gesso__unity_format(import, "%.*s", (int)(extension - name), name);
    }
    // Recent files name the type, as "Assembly::Namespace.Class".
    const char *colon = strrchr(identifier, ':');
    if (colon && colon[1]) {
        return colon + 1;
    }
    return path ? gesso__unity_format(import, "class %lld of %s", (long long)script.id, name) : NULL;
}

const char *gesso__unity_custom_script_base(unity_import *import, unity_object *component)
{
    unity_field fields = gesso__unity_fields(import, component);
    if (!field_exists(fields)) {
        return NULL;
    }
    unity_reference script = gesso__unity_reference(gesso__unity_field(fields, "m_Script"));
    const char *name = custom_script_name(import, fields, script);
    const char *base = NULL;
    for (size_t i = 0; !base && i < COUNT_OF(signatures); i++) {
        if (field_exists(gesso__unity_field(fields, signatures[i].fields[0])) &&
            field_exists(gesso__unity_field(fields, signatures[i].fields[1])) &&
            strstr(name ? name : "", signatures[i].word)) {
            base = signatures[i].base;
        }
    }
    const char *subject = name ? name : (script.is_external ? script.guid_text : "none");
    gesso__unity_note(import, name ? "custom script" : "missing script", subject, object_place(component));
    gesso__unity_remark_script(import, script, object_place(component));
    return base;
}
