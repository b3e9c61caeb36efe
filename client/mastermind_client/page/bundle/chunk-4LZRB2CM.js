import{b as u,c as d}from"./chunk-CZQKA4VE.js";import{e as a,g as o,l as r,p as n}from"./chunk-YTMG2MSN.js";var p="breaker",c=class{#i;#r="";#a=null;#s;#h;#e;#t;#l;constructor(t,s,e){this.#h=e,this.#i=(e==null?void 0:e.name)??n.recall("name")??"",this.#e=t,this.#l=s,this.#t=new d(t,s);let{recipes:h}=t,i=h.find(({role:f,settings:$})=>f===p&&!$.mode);this.#s=(e==null?void 0:e.recipe)??i??h[0],this.#t.startFrom(this.#s.settings)}get room(){let{rules:t,settings:s}=this.#t;return{name:this.#i,role:this.#n,password:this.#r||void 0,rules:t,settings:s}}submit(t){t.open(this.room)}draw(){if(this.#h)return this.#d();let t=this.#a!==null||this.#t.hasChanges;return a`
<label class="field">${r.tr("Name")}
<input required autocomplete="nickname" dir="auto" .value=${this.#i}
@input=${s=>this.#i=s.target.value}>
</label>
${m(r.tr("Who is playing?"),this.#e.recipes,this.#s,s=>this.#p(s))}
${this.#c()}
<details ?open=${this.#s.opens_form||t}>
<summary>${r.tr("Rules and settings")}</summary>
<div class="stack">${this.#d()}</div>
</details>`}get#o(){let t=this.#t.mode==="duel";return this.#e.roles.filter(({value:s})=>!t||s!=="maker")}get#n(){var s;let t=this.#a??this.#s.role;return((s=this.#o.find(({value:e})=>e===t))==null?void 0:s.value)??p}get#u(){var t;return(t=this.#s.rule_sets)==null?void 0:t.choices.find(({value:s})=>s===this.#t.rules.preset)}#p(t){this.#u&&this.#t.choosePreset(this.#e.presets[0].name),this.#s=t,this.#t.startFrom(t.settings),this.#l()}#c(){if(!this.#s.rule_sets)return o;let{question:t,choices:s}=this.#s.rule_sets;return m(t,s,this.#u,({value:e})=>this.#t.choosePreset(e))}#d(){let t=this.#e.fields.filter(({flag:e})=>e!==""),s=a`
<label class="field">${r.tr("Password")}
<input type="password" autocomplete="new-password" .value=${this.#r}
placeholder=${r.trc("in an empty field: no password","none")}
@input=${e=>this.#r=e.target.value}>
</label>`;return a`
${u(r.tr("Your role"),this.#o,this.#n,e=>{this.#a=e,this.#l()})}
${this.#t.draw(t,this.#h?o:s)}`}};function m(l,t,s,e){let h=t.map(i=>a`
<label class="switch" ?data-chosen=${i===s}>
<input type="radio" name=${l} .checked=${i===s}
@change=${()=>e(i)}>
<span>${i.label} <small class="help">${i.description}</small></span>
</label>`);return a`<fieldset class="recipes"><legend>${l}</legend>${h}</fieldset>`}export{c as a};
