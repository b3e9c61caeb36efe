import{e,l as r,p as t}from"./chunk-YTMG2MSN.js";function i(){return e`
<label class="field">${r.tr("Your name")}
<input name="name" required autocomplete="nickname" dir="auto" enterkeyhint="go"
.value=${t.recall("name")??""}>
</label>`}function l(n){return String(new FormData(n.target).get("name"))}export{i as a,l as b};
