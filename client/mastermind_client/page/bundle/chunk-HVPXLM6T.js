function _s(){let e=[...document.querySelectorAll("[data-measured]")],t=e.map(s=>s.getBoundingClientRect());e.forEach((s,n)=>{s.style.setProperty("--box-width",`${Math.floor(t[n].width)}px`),s.dataset.measured==="both ways"&&s.style.setProperty("--box-height",`${Math.floor(t[n].height)}px`)})}var Ee=globalThis,Ss=e=>e,Rt=Ee.trustedTypes,xs=Rt?Rt.createPolicy("lit-html",{createHTML:e=>e}):void 0,Rs="$lit$",E=`lit$${Math.random().toFixed(9).slice(2)}$`,Ns="?"+E,No=`<${Ns}>`,W=document,nt=()=>W.createComment(""),ot=e=>e===null||typeof e!="object"&&typeof e!="function",Re=Array.isArray,Mo=e=>Re(e)||typeof(e==null?void 0:e[Symbol.iterator])=="function",_e=`[ 	
\f\r]`,st=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,As=/-->/g,Ts=/>/g,F=RegExp(`>|${_e}(?:([^\\s"'>=/]+)(${_e}*=${_e}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Cs=/'/g,Os=/"/g,Ms=/^(?:script|style|textarea|title)$/i,Ne=e=>(t,...s)=>({_$litType$:e,strings:t,values:s}),r=Ne(1),wa=Ne(2),va=Ne(3),it=Symbol.for("lit-noChange"),c=Symbol.for("lit-nothing"),Es=new WeakMap,q=W.createTreeWalker(W,129);function Ps(e,t){if(!Re(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return xs!==void 0?xs.createHTML(t):t}var Po=(e,t)=>{let s=e.length-1,n=[],o,i=t===2?"<svg>":t===3?"<math>":"",a=st;for(let l=0;l<s;l++){let d=e[l],u,h,p=-1,g=0;for(;g<d.length&&(a.lastIndex=g,h=a.exec(d),h!==null);)g=a.lastIndex,a===st?h[1]==="!--"?a=As:h[1]!==void 0?a=Ts:h[2]!==void 0?(Ms.test(h[2])&&(o=RegExp("</"+h[2],"g")),a=F):h[3]!==void 0&&(a=F):a===F?h[0]===">"?(a=o??st,p=-1):h[1]===void 0?p=-2:(p=a.lastIndex-h[2].length,u=h[1],a=h[3]===void 0?F:h[3]==='"'?Os:Cs):a===Os||a===Cs?a=F:a===As||a===Ts?a=st:(a=F,o=void 0);let $=a===F&&e[l+1].startsWith("/>")?" ":"";i+=a===st?d+No:p>=0?(n.push(u),d.slice(0,p)+Rs+d.slice(p)+E+$):d+E+(p===-2?l:$)}return[Ps(e,i+(e[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},rt=class e{constructor({strings:t,_$litType$:s},n){let o;this.parts=[];let i=0,a=0,l=t.length-1,d=this.parts,[u,h]=Po(t,s);if(this.el=e.createElement(u,n),q.currentNode=this.el.content,s===2||s===3){let p=this.el.content.firstChild;p.replaceWith(...p.childNodes)}for(;(o=q.nextNode())!==null&&d.length<l;){if(o.nodeType===1){if(o.hasAttributes())for(let p of o.getAttributeNames())if(p.endsWith(Rs)){let g=h[a++],$=o.getAttribute(p).split(E),f=/([.?@])?(.*)/.exec(g);d.push({type:1,index:i,name:f[2],strings:$,ctor:f[1]==="."?Ae:f[1]==="?"?Te:f[1]==="@"?Ce:Y}),o.removeAttribute(p)}else p.startsWith(E)&&(d.push({type:6,index:i}),o.removeAttribute(p));if(Ms.test(o.tagName)){let p=o.textContent.split(E),g=p.length-1;if(g>0){o.textContent=Rt?Rt.emptyScript:"";for(let $=0;$<g;$++)o.append(p[$],nt()),q.nextNode(),d.push({type:2,index:++i});o.append(p[g],nt())}}}else if(o.nodeType===8)if(o.data===Ns)d.push({type:2,index:i});else{let p=-1;for(;(p=o.data.indexOf(E,p+1))!==-1;)d.push({type:7,index:i}),p+=E.length-1}i++}}static createElement(t,s){let n=W.createElement("template");return n.innerHTML=t,n}};function j(e,t,s=e,n){var a,l;if(t===it)return t;let o=n!==void 0?(a=s._$Co)==null?void 0:a[n]:s._$Cl,i=ot(t)?void 0:t._$litDirective$;return(o==null?void 0:o.constructor)!==i&&((l=o==null?void 0:o._$AO)==null||l.call(o,!1),i===void 0?o=void 0:(o=new i(e),o._$AT(e,s,n)),n!==void 0?(s._$Co??=[])[n]=o:s._$Cl=o),o!==void 0&&(t=j(e,o._$AS(e,t.values),o,n)),t}var xe=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:n}=this._$AD,o=((t==null?void 0:t.creationScope)??W).importNode(s,!0);q.currentNode=o;let i=q.nextNode(),a=0,l=0,d=n[0];for(;d!==void 0;){if(a===d.index){let u;d.type===2?u=new at(i,i.nextSibling,this,t):d.type===1?u=new d.ctor(i,d.name,d.strings,this,t):d.type===6&&(u=new Oe(i,this,t)),this._$AV.push(u),d=n[++l]}a!==(d==null?void 0:d.index)&&(i=q.nextNode(),a++)}return q.currentNode=W,o}p(t){let s=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,s),s+=n.strings.length-2):n._$AI(t[s])),s++}},at=class e{get _$AU(){var t;return((t=this._$AM)==null?void 0:t._$AU)??this._$Cv}constructor(t,s,n,o){this.type=2,this._$AH=c,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=n,this.options=o,this._$Cv=(o==null?void 0:o.isConnected)??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&(t==null?void 0:t.nodeType)===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=j(this,t,s),ot(t)?t===c||t==null||t===""?(this._$AH!==c&&this._$AR(),this._$AH=c):t!==this._$AH&&t!==it&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Mo(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==c&&ot(this._$AH)?this._$AA.nextSibling.data=t:this.T(W.createTextNode(t)),this._$AH=t}$(t){var i;let{values:s,_$litType$:n}=t,o=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=rt.createElement(Ps(n.h,n.h[0]),this.options)),n);if(((i=this._$AH)==null?void 0:i._$AD)===o)this._$AH.p(s);else{let a=new xe(o,this),l=a.u(this.options);a.p(s),this.T(l),this._$AH=a}}_$AC(t){let s=Es.get(t.strings);return s===void 0&&Es.set(t.strings,s=new rt(t)),s}k(t){Re(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,n,o=0;for(let i of t)o===s.length?s.push(n=new e(this.O(nt()),this.O(nt()),this,this.options)):n=s[o],n._$AI(i),o++;o<s.length&&(this._$AR(n&&n._$AB.nextSibling,o),s.length=o)}_$AR(t=this._$AA.nextSibling,s){var n;for((n=this._$AP)==null?void 0:n.call(this,!1,!0,s);t!==this._$AB;){let o=Ss(t).nextSibling;Ss(t).remove(),t=o}}setConnected(t){var s;this._$AM===void 0&&(this._$Cv=t,(s=this._$AP)==null||s.call(this,t))}},Y=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,n,o,i){this.type=1,this._$AH=c,this._$AN=void 0,this.element=t,this.name=s,this._$AM=o,this.options=i,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=c}_$AI(t,s=this,n,o){let i=this.strings,a=!1;if(i===void 0)t=j(this,t,s,0),a=!ot(t)||t!==this._$AH&&t!==it,a&&(this._$AH=t);else{let l=t,d,u;for(t=i[0],d=0;d<i.length-1;d++)u=j(this,l[n+d],s,d),u===it&&(u=this._$AH[d]),a||=!ot(u)||u!==this._$AH[d],u===c?t=c:t!==c&&(t+=(u??"")+i[d+1]),this._$AH[d]=u}a&&!o&&this.j(t)}j(t){t===c?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},Ae=class extends Y{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===c?void 0:t}},Te=class extends Y{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==c)}},Ce=class extends Y{constructor(t,s,n,o,i){super(t,s,n,o,i),this.type=5}_$AI(t,s=this){if((t=j(this,t,s,0)??c)===it)return;let n=this._$AH,o=t===c&&n!==c||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,i=t!==c&&(n===c||o);o&&this.element.removeEventListener(this.name,this,n),i&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){var s;typeof this._$AH=="function"?this._$AH.call(((s=this.options)==null?void 0:s.host)??this.element,t):this._$AH.handleEvent(t)}},Oe=class{constructor(t,s,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){j(this,t)}};var Se=Ee.litHtmlPolyfillSupport;Se==null||Se(rt,at),(Ee.litHtmlVersions??=[]).push("3.3.3");var Is=(e,t,s)=>{let n=(s==null?void 0:s.renderBefore)??t,o=n._$litPart$;if(o===void 0){let i=(s==null?void 0:s.renderBefore)??null;n._$litPart$=o=new at(t.insertBefore(nt(),i),i,void 0,s??{})}return o._$AI(e),o};var Me="sheet";function lt(){history.state!==Me&&history.pushState(Me,"")}function Nt(e){lt(),e.showModal()}function _a(e){let t=document.querySelectorAll("dialog[open], [data-covering]");t.length===0&&(t=document.querySelectorAll("[data-asks-first]"));for(let s of t)s.dispatchEvent(new Event("cancel")),s instanceof HTMLDialogElement&&s.close();return location.pathname!==e?!0:(t.length===0&&history.state!==Me&&history.back(),!1)}var Mt="[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]",Ls=new RegExp(Mt,"u"),Io=`${Mt}+(?:[ \u200C\u200D]${Mt}+)*`,Lo="\u2068$&\u2069",Bo=["view","page","remark","error","kept_list","kept_match","league"],Pe=new Set,Ho=/^(\w*name|speaker|owner|members|room)$/,Bs=new Set;function Hs(e){let t=JSON.parse(e);if(qs(t),Ls.test(e)&&Bo.includes(t.type)){let s=[...Pe].filter(n=>Ls.test(n)).sort((n,o)=>o.length-n.length).map(n=>`${Do(n)}(?! ?${Mt})`);Ws(t,new RegExp([...s,Io].join("|"),"gu"))}return t}function Ds(e){return Pe.has(e.replace(/[\u2068\u2069]/g,""))}function Fs(e){return Bs.has(e)}function qs(e){var t;for(let[s,n]of Object.entries(e))Ho.test(s)&&((t=String(n).match(/[A-Z_]{2,}/g))==null||t.forEach(o=>Bs.add(o))),Us(e,s)&&typeof n=="string"?Pe.add(n):n&&typeof n=="object"&&qs(n)}function Ws(e,t){for(let[s,n]of Object.entries(e)){let o=s==="command"||s==="then",i=s==="text"&&"speaker"in e;o||i||Us(e,s)||(typeof n=="string"?e[s]=n.replace(t,Lo):n&&typeof n=="object"&&Ws(n,t))}}function Us(e,t){return t==="name"&&"seat"in e}function Do(e){return e.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}var Gs=".peg, .name, .winners, h1 > strong, .logo, .code, .room-code, .address, .time, .clock",Pt=new WeakSet,Ie=new WeakMap,ct=new MutationObserver(js);function w(e,t){ct.observe(t,{subtree:!0,childList:!0,characterData:!0}),js(ct.takeRecords()),Is(e,t);let s=ct.takeRecords().map(({target:n})=>n instanceof Text?n.parentNode:n);new Set(s).forEach(Ys),ct.takeRecords(),Fo(t)}function Fo(e){for(let t of e.querySelectorAll(Gs))t.hasAttribute("translate")||t.setAttribute("translate","no");for(let t of e.querySelectorAll("bdi")){let s=!t.matches(Gs)&&!Ds(t.textContent??"");t.translate!==s&&(t.translate=s)}}function js(e){let t=new Map;for(let{target:s,previousSibling:n,addedNodes:o,removedNodes:i}of e.reverse())if(s instanceof Element&&!s.closest("font")){let a=t.get(s)??[...s.childNodes],l=n?a.indexOf(n)+1:0;a.splice(l,o.length,...i),t.set(s,a)}t.forEach((s,n)=>qo(n,s)),ct.takeRecords()}function qo(e,t){for(let n of e.childNodes)t.includes(n)||Pt.add(n);let s=e.firstChild;for(let n of t.filter(o=>!Pt.has(o)))n instanceof Text&&n.parentNode===null?(Ie.set(n,n.data||(Ie.get(n)??"")),n.data="",e.insertBefore(n,s)):n.parentNode===e&&(s=n.nextSibling);t.some(n=>Pt.has(n)&&n.parentNode!==e)&&Ys(e)}function Ys(e){for(let t of[...(e==null?void 0:e.childNodes)??[]])Pt.has(t)?t.remove():t instanceof Text&&t.data===""&&(t.data=Ie.get(t)??"")}var K=class{#t=document.createElement("dialog");#e="";constructor(t=""){let s=this.#t;s.className=t,this.closed=new Promise(n=>s.addEventListener("close",n)),s.addEventListener("close",()=>s.remove()),s.addEventListener("click",n=>{n.target===s&&this.close()}),document.body.append(s),Nt(s)}show(t,s){let n=r`
<div class="sheet-head">
<h2><bdi>${t}</bdi></h2>
<button @click=${()=>this.close()}>Close</button>
</div>
<div class="news"></div>
${s}`;this.#t.setAttribute("aria-label",t),w(n,this.#t),t!==this.#e&&(this.#e=t,(this.#t.querySelector("[autofocus]")??this.#t.querySelector("button")).focus())}close(){this.#t.close()}};var Wo=3;function T(e){if(e.failures===0)return c;let t=r`
<small>
Check that you are on the host's Wi-Fi, and that the host's address is the same.
If this is a sign-in window or a scanner app, open this page in your browser.
</small>`;return r`
<div class="link-trouble" role="alert">
<strong>Connection lost. Reconnecting…</strong>
${e.failures>=Wo?t:c}
</div>`}var V=class{#t=[];add(t,s,n,o){t.addEventListener(s,n,o),this.#t.push(()=>t.removeEventListener(s,n,o))}removeAll(){this.#t.splice(0).forEach(t=>t())}};function v(e){return e[e.length-1]}function R(e,t,s=[]){let n=(t==null?void 0:t.exact)??0,o=(t==null?void 0:t.partial)??0;if(e.by_place&&t)return r`
<span class="keys counted" aria-hidden="true">
${n}<span class="key exact"></span>${o}<span class="key partial"></span>
</span>`;let i=Array(e.pegs).fill("hole");return i.fill("exact",0,n).fill("partial",n,n+o),r`
<span class="keys" aria-hidden="true">
${i.map((a,l)=>r`<span class="key ${a}" ?data-lit=${s.includes(l+1)}></span>`)}
</span>`}function ut(e,t){let s=v(t.rows);return s===void 0?c:r`${R(e,s.clue)}<span class="unseen">${J(s)}</span>`}function J(e){return e.clue===null?"out of time":e.clue.spoken||e.clue.text}function Ks(e){var o,i;let n=((((o=e.clue)==null?void 0:o.text)??J(e)).match(/[^,]+,?/g)??[]).map(a=>r`<span class="phrase">${a.trim()}</span> `);return(i=e.clue)!=null&&i.spoken?r`
<span aria-hidden="true">${n}</span>
<span class="unseen">${e.clue.spoken}</span>`:n}function It(e){if(e.by_place)return r`
<p class="legend">
${dt("mark exact","Tick:",e.exact_meaning)}
${dt("mark partial","Arrows:",e.partial_meaning)}
${dt("mark miss","Dash:",e.miss_meaning)}
</p>`;let t=r`<span><strong>${e.miss_mark}:</strong>${e.miss_meaning}</span>`;return r`
<p class="legend">
${dt("key exact","Black:",e.exact_meaning)}
${dt("key partial","White:",e.partial_meaning)}
${e.miss_mark?t:c}
</p>`}function dt(e,t,s){return r`<span><span class=${e} role="img" aria-label=${t}></span>${s}</span>`}function Vs(e){return e.by_place?{...e,by_place:!1,miss_mark:""}:e}var N="?",M="",Uo=new Map([["x","exact"],["o","partial"],["-","miss"]]);function b(e,t,{held:s=!1,mark:n="",isLit:o,isMarkLit:i,onClick:a}={}){let l=/[A-Z]/.test(t)&&C(e,t)===t,d=Uo.get(n),u=d?r`<span class="mark ${d}" ?data-lit=${i}></span>`:c;return r`<span class="peg" data-symbol=${t} ?data-letter=${l} ?data-held=${s}
?data-lit=${o} ?data-clickable=${a} @click=${a}>${t}${u}</span>`}function C(e,t){var s;return t===M?e.symbols.some(({name:n})=>n==="empty")?"open":"empty":t===N?"hidden":((s=e.symbols.find(n=>n.symbol===t))==null?void 0:s.name)||t}function y(e,t,s=n=>b(e,n)){return r`<span class="pegs" role="img" aria-label=${Le(e,t)}>${t.map(s)}</span>`}function Le(e,t){return t.map(s=>C(e,s)).join(", ")}function Js(e,t){return t.state==="revealed"&&t.pegs?[...t.pegs]:Array(e.pegs).fill(t.state==="hidden"?N:M)}function X(e){return`--pegs: ${e.pegs}; --key-columns: ${Math.ceil(e.pegs/2)}`}function Lt(){let e=[..."RYBG"].map(t=>r`<span class="peg" data-symbol=${t}>${t}</span>`);return r`
<span class="logo">
<span class="pegs" aria-hidden="true">${e}</span>
Mastermind
</span>`}var De="button, a, label, summary, [data-clickable]",U=null,zs=0,Fe=new Set,Bt=new Map,ht=!1,Xs=0;function mt(e){let t=Ht();e();for(let{control:s,meaning:n,box:o}of Ht()){let i=t.filter(l=>pt(l.box,o)),a=i.some(l=>l.meaning===n&&pt(l.box,Vo(o)));i.length>0&&!a&&!Dt(s)&&Go(s)}ft()}function Go(e){let t=()=>{Bt.delete(e),ft()};clearTimeout(Bt.get(e)),Bt.set(e,setTimeout(t,600))}function jo(e){if(Yo(e)){en(e);return}let t=tn(e);(!Be(e)||t&&Dt(t))&&(ht=!1);let s=Be(e)&&t?t.getBoundingClientRect():qe(e,16),n=Ht().filter(o=>pt(o.box,s)).filter(o=>o.control!==t||Dt(t)).map(o=>o.meaning);He(),U={box:s,awake:n},zs=setTimeout(He,600),ft()}function Yo(e){if(e.target instanceof HTMLDialogElement)return U!==null&&pt(U.box,qe(e,0));let t=tn(e);return t!==null&&Zs(t)&&!(Be(e)&&Dt(t))}function Be(e){return e.detail===0}function Ko(e){e.key==="Enter"?e.repeat||ht?en(e):(ht=!0,clearTimeout(Xs),Xs=setTimeout(()=>ht=!1,600)):e.key!==" "&&Qs()}function Qs(){ht=!1,He()}function He(){clearTimeout(zs),U=null,Fe.clear(),ft()}function ft(){if(U)for(let{control:e,meaning:t,box:s}of Ht())pt(s,U.box)&&!U.awake.includes(t)&&Fe.add(e);for(let e of document.querySelectorAll(`${De}, [aria-disabled]`))Zs(e)||e.hasAttribute("data-unready")?e.setAttribute("aria-disabled","true"):e.removeAttribute("aria-disabled")}function Ht(){return[...(document.querySelector("dialog[open]")??document).querySelectorAll(De)].map(s=>{let{action:n,subject:o}=s.dataset,i=n||o?`${n} ${o}`:s;return{control:s,meaning:i,box:s.getBoundingClientRect()}})}function Zs(e){return Fe.has(e)||Bt.has(e)}function Dt(e){return e.matches("[data-harmless], label")}function tn({target:e}){return e instanceof Element?e.closest(De):null}function en(e){e.preventDefault(),e.stopImmediatePropagation()}function qe({x:e,y:t},s){return{left:e-s,top:t-s,right:e+s,bottom:t+s}}function Vo({left:e,top:t,right:s,bottom:n}){return qe({x:(e+s)/2,y:(t+n)/2},0)}function pt(e,t){return e.left<t.right&&t.left<e.right&&e.top<t.bottom&&t.top<e.bottom}function Ga(){addEventListener("click",jo,{capture:!0}),addEventListener("keydown",Ko,{capture:!0}),addEventListener("input",Qs,{capture:!0}),new MutationObserver(ft).observe(document.body,{subtree:!0,childList:!0,attributeFilter:["open","data-action","data-subject","data-unready"]})}var We="mastermind:",Ft=class{#t=new Map;#e;constructor(t){this.#e=t}remember(t,s){try{this.#e().setItem(We+t,JSON.stringify(s)),this.#t.delete(t)}catch{this.#t.set(t,s)}}recall(t){if(this.#t.has(t))return this.#t.get(t);try{return JSON.parse(this.#e().getItem(We+t)??"null")}catch{return null}}forgetAll(){this.#t.clear();try{let t=this.#e();for(let s of Object.keys(t).filter(n=>n.startsWith(We)))t.removeItem(s)}catch{}}},m=new Ft(()=>localStorage),gt=new Ft(()=>sessionStorage);function $t(){return m.recall("cards")??{}}function G(e){return $t()[e]}function sn(e){return Object.keys($t()).some(t=>t!==e)}function qt({server:e="",card:t}){m.remember("cards",{[e]:t,...$t()})}function Ue(e){let{[e]:t,...s}=$t();t&&(m.remember("refused-cards",[...Wt(),t]),m.remember("cards",s))}function Wt(){return m.recall("refused-cards")??[]}async function nn(e,t){let s=await e.request({...t,card:G(e.server)});return(s==null?void 0:s.code)!=="bad_card"?s:(Ue(e.server),e.request(t))}function Ge(){m.forgetAll(),gt.forgetAll()}function on(e,t){let s=$t(),n=Wt();s[e]&&Ge(),m.remember("cards",{...s,[e]:t}),m.remember("refused-cards",n)}function yt(e){return[m.recall(`pass:${e}`)??[]].flat()}function Ut(e,t){let s=yt(e),n=s.find(({card:i})=>i===t.card),o=s.filter(i=>i.card&&i!==n);m.remember(`pass:${e}`,[...o,{...n,...t}])}function rn(e,t){let s=yt(e).filter(n=>n.card!==t);m.remember(`pass:${e}`,s)}function an(e){return gt.recall(`visit:${e}`)??{}}function z(e,t){gt.remember(`visit:${e}`,t)}function Gt({room:e,token:t,card:s,server:n}){qt({server:n,card:s}),Ut(e,{token:t,card:s,server:n}),z(e,{card:s,seated:!0}),m.remember("last-room",e)}function jt(){let e=m.recall("last-room");return yt(e).some(({token:t})=>t)?String(e):null}var Q=["view"],je=100,ln=[250,500,1e3,2e3,3e3],Jo=5e3,Xo=1e3,zo=4e3,Qo=4e3,Zo=4096,ti={code:"too_long",message:"That is too long to send. Shorten it."},ei=1012,si=new Map([[4001,"replaced"],[4002,"removed"],[4003,"room_closed"]]),O={code:"link_lost",message:"There is no connection to the server. Try again in a moment."},P=class{failures=0;server="";onActivity=()=>{};#t=null;#e=new Map;#s=0;#n=null;#o=0;#r=new V;#a;constructor(t){this.#a=t}start(){this.stop();let t=()=>{document.visibilityState==="visible"&&this.#d()};this.#r.add(document,"visibilitychange",t),this.#r.add(window,"online",t),this.#r.add(window,"pagehide",()=>this.#$()),this.#r.add(window,"pageshow",s=>{s.persisted&&this.#l(je)}),this.#l(je)}stop(){this.#r.removeAll(),this.#$()}get isOpen(){var t;return this.#n!==null&&((t=this.#t)==null?void 0:t.readyState)===WebSocket.OPEN}async hello(t){let s=await this.request({type:"hello",...t});return s?{refusal:s}:{...this.#n}}request(t){return this.isOpen?this.#i(t):Promise.resolve(O)}#i(t){var o;let s=++this.#s,n=JSON.stringify({...t,id:s});return new Blob([n]).size>Zo?Promise.resolve(ti):((o=this.#t)==null||o.send(n),new Promise(i=>this.#e.set(s,i)))}#l(t){this.#$(),this.#y(t,()=>this.#c())}#d(){let t=this.#b();setTimeout(()=>t==null?void 0:t.close(),Xo),this.#l(je)}#c(){let t=location.protocol==="https:"?"wss":"ws",s=new WebSocket(`${t}://${location.host}/v1`);s.onopen=()=>this.#u(s),s.onmessage=n=>this.#f(Hs(n.data)),s.onclose=n=>this.#g(n.code),this.#t=s,this.#y(Jo,()=>this.#h())}async#u(t){this.#m();let s=await this.#i({type:"hello"});t===this.#t&&(s?this.#h():this.#a.opened())}#f(t){this.failures=0,this.#m(),t.type==="done"?this.#p(t.id,null):t.type==="error"&&typeof t.id=="number"?this.#p(t.id,t):t.type==="server"?(this.#n=t,this.server=t.server):t.type==="activity"?this.onActivity(t):t.type!=="pong"&&this.#a.received(t)}#p(t,s){var n;(n=this.#e.get(t))==null||n(s),this.#e.delete(t)}#m(){this.#y(zo,()=>{var t;(t=this.#t)==null||t.send(JSON.stringify({type:"ping"})),this.#y(Qo,()=>this.#h())})}#g(t){var n,o;let s=si.get(t);s?(this.stop(),(o=(n=this.#a).dismissed)==null||o.call(n,s)):t===ei?this.#l(0):this.#h()}#h(){let t=ln[Math.min(this.failures,ln.length-1)];this.failures+=1,this.#l(t*(.5+Math.random()/2)),this.#a.failed()}#$(){var t;(t=this.#b())==null||t.close()}#b(){let t=this.#t;this.#t=null,this.#n=null,clearTimeout(this.#o),t&&(t.onopen=null,t.onmessage=null,t.onclose=null);for(let s of this.#e.keys())this.#p(s,O);return t}#y(t,s){clearTimeout(this.#o),this.#o=setTimeout(s,t)}};var Yt=class{server=null;#t=[];#e;#s=()=>{};constructor({opened:t,failed:s}){let n=()=>{};this.#e=new Promise(o=>n=()=>o(null)),this.connection=new P({opened:()=>{this.server=this.connection.server,n(),t()},received:o=>o.type==="error"?this.#s(o):this.#t.push(o),failed:()=>{n(),s()}}),this.connection.start()}get card(){return this.server===null?void 0:G(this.server)}ask(t,s){let n=this.#e.then(async()=>{this.#t=[];let o=await new Promise(i=>{this.#s=i,this.connection.request({...t,card:s}).then(i)});return{replies:this.#t,refusal:o}});return this.#e=n,n}};function Kt(e){m.remember("saved-card",e)}function Ye(e){return m.recall("saved-card")===e}function cn(e,t){return Ye(e)?c:r`
<div class="card reminder" role="note">
<p>
<strong>Save your card, to keep your results.</strong>
This browser forgets it when the game's address changes.
</p>
<button @click=${t}>Save my card</button>
</div>`}var Vt=class{mine=null;offered=null;typed="";mistake="";problem="";isShown=!1;isChecking=!1;#t;#e;constructor(t,s,n){this.step=t,this.options=s,this.#t=s.link,this.#e=n,this.asker=new Yt({opened:()=>{this.#s()},failed:n.redraw})}get card(){let{inRoom:t}=this.options;return(t==null?void 0:t.server)===this.asker.server?t.card:this.asker.card}get mayHaveResults(){var t;return this.asker.server!==null&&this.card===void 0?!1:((t=this.mine)==null?void 0:t.has_results)??!0}goTo(t){this.step=t,this.isShown=!1,this.#e.redraw()}toggleShown(){this.isShown=!this.isShown,this.#e.redraw()}async tryTyped(t){this.typed=t,await this.#o(t),!(this.offered===null||this.step!=="type")&&(this.isReplacing&&(this.mayHaveResults||jt()!==null)?this.goTo("take"):this.take())}get isReplacing(){var t;return this.card!==void 0&&this.card!==((t=this.offered)==null?void 0:t.card)}take(){var n,o;let{offered:t,asker:s}=this;t===null||s.server===null||(t.card!==this.card&&on(s.server,t.card),this.typed&&Kt(t.card),this.#e.close(),(o=(n=this.options).onChange)==null||o.call(n,t))}forget(){var t,s;Ge(),this.#e.close(),(s=(t=this.options).onChange)==null||s.call(t,null)}async#s(){var t;if(((t=this.mine)==null?void 0:t.card)!==this.card&&(this.mine=null,this.isShown=!1),this.card!==void 0){let{replies:s,refusal:n}=await this.asker.ask({type:"show_card"},this.card);this.mine=s[0]??this.mine,this.problem=(n==null?void 0:n.message)??""}this.#t!==void 0&&await this.#n(this.#t),this.#e.redraw()}async#n(t){await this.#o(t),this.asker.connection.isOpen&&(this.#t=void 0,this.offered===null?this.step="type":this.offered.card===this.card&&this.take())}async#o(t){this.isChecking=!0,this.mistake="",this.#e.redraw();let{replies:s,refusal:n}=await this.asker.ask({type:"show_card"},t);this.isChecking=!1,this.offered=s[0]??null,this.mistake=(n==null?void 0:n.message)??"",this.#e.redraw()}};function Jt(e){let t=e.base64?Uint8Array.from(atob(e.text),n=>n.charCodeAt(0)):e.text,s=document.createElement("a");s.href=URL.createObjectURL(new Blob([t],{type:e.media_type})),s.download=e.name,s.click(),setTimeout(()=>URL.revokeObjectURL(s.href),6e4)}var Ke=4;function Xt(e,t){if(e.length===0)return c;let s="";e.forEach((o,i)=>{for(let a of o.matchAll(/1+/g)){let l=a[0].length;s+=`M${a.index+Ke} ${i+Ke}h${l}v1h-${l}z`}});let n=e.length+2*Ke;return r`
<svg class="qr" role="img" aria-label=${t} viewBox="0 0 ${n} ${n}"
shape-rendering="crispEdges">
<rect width="100%" height="100%" fill="#fff"></rect>
<path d=${s} fill="#000"></path>
</svg>`}var dn="My Mastermind card",un=["Keep it secret. Anyone who has it can play as you, and see or delete your results.",`To use it, open the game's front page, choose "I have a card", and type it in.`,"That works even when the game has a new address."];function Ve({card:e,qr:t}){let s=e.split("-").map(n=>r`<span>${n}</span> `);return r`
<div class="card-face">
<p class="code">${s}</p>
${Xt(t,"QR code of your card")}
</div>`}function hn({card:e,link:t}){let s=[dn,"",e,"",...un,"",t??"",""].join(`
`);Jt({name:"mastermind-card.txt",media_type:"text/plain",text:s})}function pn(e,t){var o;(o=document.querySelector(".printout"))==null||o.remove();let s=document.createElement("div");s.className="printout";let n=un.map(i=>r`<p>${i}</p>`);w(r`<h1>${dn}</h1>${Ve(e)}${n}`,s),document.body.prepend(s),t.then(()=>s.remove()),print()}var ni={mine:{title:"My card",draw:oi},type:{title:"I have a card",draw:li},take:{title:"Use this card?",draw:ci},forget:{title:"Not you?",draw:di}},Je=r`<p class="muted" role="status">Asking the server…</p>`;async function I(e,t={}){let s=new K,n=()=>{let{title:i,draw:a}=ni[o.step],l=r`
<div class="sheet-body my-card">
${T(o.asker.connection)}
${a(o,s)}
</div>`;s.show(i,l)},o=new Vt(e,t,{redraw:n,close:()=>s.close()});n(),await s.closed,o.asker.connection.stop()}function oi(e,t){let s=r`
<div class="choices others">
<button @click=${()=>e.goTo("type")}>I have a card</button>
<button @click=${()=>e.goTo("forget")}>Not me</button>
</div>`;return r`
<p>Your card tells the game who you are. It brings back your results and your seat, on any device.</p>
<p>
<strong>It is a secret, like a password.</strong>
Anyone who sees it can play as you, and see or delete your results.
</p>
${e.mine?ri(e,e.mine,t):ii(e)}
${e.options.inRoom?c:s}
${ai()}`}function ii({asker:e,card:t,problem:s}){return s?r`<p class="bad" role="alert">${s}</p>`:e.server!==null&&t===void 0?r`<p class="muted">This browser has no card yet. You get one when you first play.</p>`:Je}function ri(e,t,s){let n=i=>()=>{Kt(t.card),i()},o=r`
${Ve(t)}
<p class="muted">Scan it with your other device, or type it there under "I have a card".</p>
<button @click=${n(()=>s.close())}>I have written it down</button>`;return r`
<button class="primary" @click=${()=>e.toggleShown()}>
${e.isShown?"Hide my card":"Show my card"}
</button>
${e.isShown?o:c}
<p>Keep a copy. This browser forgets your card when the game's address changes.</p>
<div class="choices">
<button @click=${n(()=>pn(t,s.closed))}>Print it</button>
<button @click=${n(()=>hn(t))}>Save it as a file</button>
</div>`}function ai(){let e=Wt();return e.length===0?c:r`
<details>
<summary>Show old cards that this server does not know</summary>
<ul>${e.map(t=>r`<li class="address">${t}</li>`)}</ul>
</details>`}function li(e){return r`
<form class="stack" method="dialog" @submit=${s=>{s.preventDefault();let n=new FormData(s.target);e.isChecking||e.tryTyped(String(n.get("card")))}}>
<label class="field">Your card
<input name="card" required autofocus autocomplete="off" autocorrect="off"
autocapitalize="characters" spellcheck="false" enterkeyhint="go"
placeholder="XXXX-XXXX-XXXX-XXXX" aria-describedby="card-help"
aria-invalid=${e.mistake!==""} .value=${e.typed}>
</label>
<p id="card-help" class="help">
Type it, or paste a link that has it, even an old link. Capitals and spaces do not matter.
</p>
${e.mistake?r`<p class="bad" role="alert">${e.mistake}</p>`:c}
<button class="primary" ?data-unready=${e.isChecking}>Use this card</button>
</form>`}function ci(e,t){if(e.offered===null)return Je;let s=r`
<p>This browser has another card already. It will forget that one, with its name and seats.</p>
${mn(e)}`;return r`
<p>Only use a card that is your own. Whoever has it can see all that you play with it.</p>
${e.isReplacing?s:c}
<div class="choices">
<button @click=${()=>t.close()}>Cancel</button>
<button class="primary" @click=${()=>e.take()}>Yes, it is mine</button>
</div>`}function di(e,t){let{asker:s,card:n,mine:o,problem:i}=e;if(!(o!==null||i!==""||s.server!==null&&!n)&&s.connection.failures===0)return Je;let l=r`
<p class="bad strong" role="alert">
It will also forget a card for another server that had this address. That card may have results.
</p>`;return r`
<p>This browser will forget its card, name and seats, so that the next person starts afresh.</p>
${mn(e)}
${s.server!==null&&sn(s.server)?l:c}
<div class="choices">
<button @click=${()=>t.close()}>Cancel</button>
<button class="danger" @click=${()=>e.forget()}>Forget the card</button>
</div>`}function mn(e){return e.mayHaveResults?e.mine===null?r`
<p class="bad strong" role="alert">
This browser's card may have results. Without a copy of it, nobody can get them back.
</p>`:r`
<p class="bad strong" role="alert">
This browser's card has results. Without a copy of it, nobody can get them back.
</p>
<button @click=${()=>e.goTo("mine")}>Save that card first</button>`:c}var zt={pegs:4,symbols:[{symbol:"R",name:"red"},{symbol:"Y",name:"yellow"},{symbol:"B",name:"blue"},{symbol:"G",name:"green"},{symbol:"P",name:"purple"},{symbol:"W",name:"white"}]},fn="RYBG",ui=[{text:"A black mark means right color, right place. Here that is the red peg.",guess:{code:"RPPP",exact:1,partial:0}},{text:"A white mark means right color, wrong place. Here that is the green peg.",guess:{code:"GPPP",exact:0,partial:1}},{text:"A clue never says which pegs it means. Compare your rows to work it out.",guess:{code:"RBYP",exact:1,partial:2}},{text:"All black: you win! Try to get there in few guesses.",guess:{code:fn,exact:4,partial:0}}];function Xe(e){let t=new K,s=()=>{t.close(),e==null||e()},n=r`
<div class="sheet-body how-to-play" tabindex="0" role="document" .style=${X(zt)}>
<section>
<p>Find the hidden code. Each guess earns a clue. Say the code is:</p>
<div class="picture code">${y(zt,[...fn])}</div>
</section>
${ui.map(hi)}
${e?r`<button @click=${s}>This game's rules</button>`:c}
</div>`;t.show("How to play",n)}function hi({text:e,guess:{code:t,exact:s,partial:n}}){let o=`${s} black, ${n} white`;return r`
<section>
<div class="picture">
${y(zt,[...t])}
${R(zt,{exact:s,partial:n})}
<span>${o}</span>
</div>
<p>${e}</p>
</section>`}function Qt(){return r`<button @click=${()=>Xe()}>How to play</button>`}function Zt(e){let t=[String(e.rules.preset),e.players===1?"1 player":`${e.players} players`,e.playing?"playing":"waiting"];return e.open||t.push("no free seats"),e.password&&t.push("password"),t.join(" \xB7 ")}function gn(e){return r`
<div class="outside">
<header>${Lt()}</header>
<main class="card">${pi(e)}</main>
</div>`}function pi(e){return e.stage==="shut out"?vi(e):e.stage==="door"?fi(e):e.stage==="who"?wi(e):r`
<h1>Room <span class="code">${e.code}</span></h1>
<p class="muted">Connecting…</p>
${T(e.connection)}`}function mi(e){let t=r`<span translate="no" dir="auto">${e.owner}</span>`;return r`<p class="muted">${t} · ${Zt(e)}</p>`}function fi(e){let{listing:t,visitor:s}=e;return r`
<h1>Room <span class="code">${e.code}</span></h1>
${t?mi(t):c}
${T(e.connection)}
${s==null?void 0:s.seats.map(n=>gi(e,n))}
${s!=null&&s.isCardSeated?r`<h2>Or are you someone else?</h2>`:c}
${$i(e)}
${s?bi(e,s):c}
${Qt()}
<a class="quiet" href="/">See the open rooms</a>`}function gi(e,t){return r`
<button class="primary" ?disabled=${e.isKnocking} @click=${()=>e.knock(t)}>
<span>Carry on as <bdi translate="no">${t.name}</bdi></span>
</button>`}function $i(e){let{listing:t,refusal:s,visitor:n,isKnocking:o}=e,i=n==null?void 0:n.isCardSeated,a=(t==null?void 0:t.password)??!0,l=s!==null&&(t!==null||s.code!=="password_required"),d=r`
<label class="field">Name
<input name="name" required ?autofocus=${!i} autocomplete="off" enterkeyhint="go"
dir="auto" .value=${e.name}>
</label>`,u=r`
<label class="field">Password
<input name="password" type="password" autocomplete="off" .value=${e.password}>
</label>`,h=r`
<button class=${i?"":"primary"} name="play" ?disabled=${o}>Play</button>`;return r`
<form class="stack" @submit=${p=>yi(e,p)}>
${n?d:c}
${a?u:c}
${l?r`<p class="bad" role="alert">${s.message}</p>`:c}
${n?h:c}
<button name="watch" formnovalidate ?disabled=${o}>Watch</button>
</form>`}function yi(e,t){var n;t.preventDefault();let s=new FormData(t.target);e.answer({name:String(s.get("name")??"").trim(),password:String(s.get("password")??""),watch:((n=t.submitter)==null?void 0:n.getAttribute("name"))==="watch"})}function bi(e,t){let s=o=>I(o,{onChange:()=>e.changePerson()}),n=!!(t.card||t.name);return r`
<div class="tools">
<button @click=${()=>s("type")}>I have a card</button>
${n?r`<button @click=${()=>s("forget")}>Not me</button>`:c}
</div>`}function wi(e){var n;let t=r`<bdi translate="no">${(n=e.visitor)==null?void 0:n.name}</bdi>`,s=r`<bdi translate="no">${e.name}</bdi>`;return r`
<h1>Are you ${t}?</h1>
<p role="alert">${t} was the last to play on this device.</p>
${T(e.connection)}
<button ?disabled=${e.isKnocking} @click=${()=>e.answerWho(!1)}>
<span>Yes, but call me ${s}</span>
</button>
<button ?disabled=${e.isKnocking} @click=${()=>e.answerWho(!0)}>
No, I am someone else
</button>
<button @click=${()=>e.returnToDoor()}>Back</button>`}function vi(e){let{title:t,text:s,retry:n}=ki(e),o=r`
<button class="primary" @click=${()=>e.tryAgain()}>${n}</button>`;return r`
<h1>${t}</h1>
<p role="alert">${s}</p>
${n?o:c}
<a class="button ${n?"":"primary"}" href="/">See the open rooms</a>`}function ki({code:e,refusal:t}){switch(t==null?void 0:t.code){case"replaced":return{title:"You are playing somewhere else",text:`Your seat in room ${e} is open in another tab, or on another device.`,retry:"Play here"};case"unknown_room":return{title:`There is no room ${e}`,text:"It may have closed. Check the code with the host, or choose an open room."};case"room_closed":return{title:`Room ${e} has closed`,text:"Thanks for playing."};case"removed":return{title:"You were removed",text:`The owner removed you from room ${e}.`};default:return{title:`Cannot enter room ${e}`,text:(t==null?void 0:t.message)??"",retry:"Try again"}}}function S({name:e,color:t},s=""){return r`<bdi class="name" ?data-team=${t}
.style=${t?`--team: ${t}; ${s}`:s}>${e}</bdi>`}function _i({name:e,extras:t}){return t?`${e} (${t})`:e}function te({players:e},{seat:t,team:s}){var n;return s.length===0?((n=e.find(o=>o.seat===t))==null?void 0:n.extras)??"":ze(e.filter(o=>s.includes(o.seat)))}function ze(e){return e.map(_i).join(", ")}function Z(e){return e?r`<small class="small-print"><bdi>${e}</bdi></small>`:c}var $n=10;function bt({text:e,tone:t,ticking:s,deadline:n},o){if(n===null)return r`<span class="status ${t}">${e}</span>`;let[i,a]=s.split("{time}"),l=r`<span class="time">${Qe(n-o)}</span>`;return r`<span class="status ${t}">${i}${l}${a}</span>`}function yn({connection:e,now:t},{status:s}){return bt(e.failures>0?{...s,deadline:null}:s,t)}function bn({name:e,closeness:t}){if(t===null)return c;let{share:s,text:n,brief:o}=t;return r`
<div class="closeness" role="meter" aria-label="How close ${e} is" aria-valuetext=${n}
aria-valuenow=${Math.round(s*100)}>
<span class="track"><span class="fill" .style=${`--share: ${s}`}></span></span>
<span class="left">${o}</span>
</div>`}function wn({connection:e,now:t},{clock:s}){if(s===null||e.failures>0)return c;let{label:n,deadline:o,since:i,stopped_at:a}=s,l=a??0;return o!==null?l=o-t:i!==null&&(l=Math.floor(t-i)),r`
<div class="round-clock" role="timer" ?data-urgent=${o!==null&&l<=$n}>
<bdi>${n}</bdi> <strong>${Qe(l)}</strong>
</div>`}function ee(e,t){return e===null?c:r`
<span class="clock" role="timer" aria-label="Time left"
?data-urgent=${e-t<=$n}>${Qe(e-t)}</span>`}function Qe(e){let t=Math.max(0,Math.ceil(e));return`${Math.floor(t/60)}:${String(t%60).padStart(2,"0")}`}var L=5;function wt(e,t,s,{isCited:n,highlights:o=[],isDiscussed:i,onPegClick:a}={}){var $;let l=o.filter(f=>f.row===s),d=l.flatMap(f=>f.pegs),u=l.flatMap(f=>f.marks),h=Array(e.pegs).fill(t.clue?N:M),p=(($=t.clue)==null?void 0:$.places)??"",g=(f,A)=>b(e,f,{mark:p[A],isLit:d.includes(A+1),isMarkLit:u.includes(A+1),onClick:a?()=>a(A,f):void 0});return r`
<li class="row played" ?data-missed=${!t.clue} ?data-cited=${n||l.length>0}
?data-lit-pegs=${d.length>0} ?data-discussed=${i}>
<span class="turn">${s}</span>
${y(e,t.code?[...t.code]:h,g)}
${p?c:R(e,t.clue,u)}
<span class="words">
${p?r`<span class="unseen">${J(t)}</span>`:Ks(t)}
${t.note?r`<bdi class="note">${t.note}</bdi>`:c}
</span>
</li>`}function vn(e,t,s,n){return r`
<li class="row sent">
<span class="turn">${s}</span>
${y(e,[...t])}
${ne(e)}
<span class="words">${n}</span>
</li>`}function vt(e,t){return r`
<li class="row" aria-hidden="true">
<span class="turn">${t}</span>
${y(e,Array(e.pegs).fill(M))}
${ne(e)}
</li>`}function ne(e){return e.by_place?c:R(e,null)}function kn({rules:e,round:t},s,n){let o=s.rows.slice(-n),i=kt(s)-o.length+1,a=o.map(($,f)=>wt(e,$,i+f)),d=s.rows.some($=>$.clue)?se(s):t==null?void 0:t.boards.some(se);for(;!s.finished&&a.length<Math.min(n,e.guesses);)a.push(vt(d?Vs(e):e,i+a.length));let u=i-1,h=`${u} earlier ${u===1?"row":"rows"} not shown`,p=s.finished||a.length>=e.guesses,g=r`<p class="shortened">${a.length} of ${e.guesses} rows shown</p>`;return r`
${u>0?r`<p class="shortened">${h}</p>`:c}
<ol class="rows small" ?data-clues-only=${d}>${a}</ol>
${u>0||p?c:g}`}function kt(e){return e.rows_left_out+e.rows.length}function se({rows:e}){return e.some(t=>t.clue&&!t.code)}function B(e){return(e==null?void 0:e.boards.some(({code:t})=>t))??!1}function _n({team:e}){return e.length>0}var Sn=/^[A-Z0-9]$/,Si=/^(?:Key|Digit)(.)$/;function xn({target:e,ctrlKey:t,metaKey:s,altKey:n}){return!(t||s||n||e.closest("input"))}function An(e,t,s){var i;let n=s.target,o=xi(t,s);if(s.key==="Enter"&&!n.closest("button, a"))(i=(document.querySelector("dialog[open]")??document).querySelector("[data-enter]"))==null||i.click();else if(e.isComposing&&s.key==="Backspace")e.edit(a=>a.takeBackLast());else if(e.isComposing&&Cn(t,o))e.edit(a=>a.place(o));else if(e.isComposing&&Sn.test(o))e.notify({text:`There is no peg "${o}". Choose one of those below.`,tone:"bad"});else return;Ze(s)}function Ze(e){e.preventDefault(),e.target.blur()}function Tn(e){var s;let t=e.target.closest("button");t&&!t.form&&(e.preventDefault(),(s=document.activeElement)==null||s.blur())}function xi(e,{key:t,code:s}){var o;let n=t.toUpperCase();return Cn(e,n)||Sn.test(n)?n:((o=Si.exec(s))==null?void 0:o[1])??n}function Cn(e,t){return e.symbols.some(s=>s.symbol===t)}var _t=class{pass={};seats=[];#t;#e;constructor(t,s){this.#t=t,this.#e=s}get card(){return this.pass.card??this.#s}get cards(){let t=[this.#s,...this.#n.map(({card:s})=>s)];return[...new Set(t.flatMap(s=>s??[]))]}get isCardSeated(){return this.seats.some(({card:t})=>t===this.card)}get isForgotten(){let{cards:t}=this;return[this.pass,...this.seats].some(({card:s})=>s&&!t.includes(s))}get name(){return(this.card===this.#s?m.recall("name"):this.pass.name)??""}get visit(){return an(this.#t)}findPass(){let t=this.visit.card??this.#s;this.pass=this.#n.find(s=>!s.card||s.card===t)??{}}async findSeats(){let t=[];for(let s of this.cards){let{refusal:n,name:o}=await this.#r(s);if((n==null?void 0:n.code)==="bad_card")this.doWithout(s);else{if(n)return n;o&&t.push({card:s,name:o})}}return this.seats=t,null}async followRenaming(){this.pass.card&&await this.#r(this.pass.card)}arrive(t,{name:s,password:n}){var l;let{server:o,token:i,card:a=this.pass.card}=t;if(i)Gt({...t,card:a});else{let d={name:s??((l=this.visit.watching)==null?void 0:l.name)??"",password:n};qt(t),Ut(this.#t,{card:a,server:o}),z(this.#t,{card:a,watching:d})}this.findPass(),s&&this.keepName(s)}keepName(t){this.card===this.#s?m.remember("name",t):this.#o({name:t});let{card:s,watching:n}=this.visit;n&&z(this.#t,{card:s,watching:{...n,name:t}})}resumeVisit(){z(this.#t,{card:this.pass.card,seated:!0})}endVisit(){z(this.#t,{card:this.pass.card})}giveUpSeat(){let{token:t}=this.pass;t&&!this.visit.watching&&this.#o({token:void 0,formerToken:t}),this.endVisit()}doWithout(t){t===this.#s&&Ue(this.#e.server),rn(this.#t,t),this.findPass()}get#s(){return G(this.#e.server)}get#n(){let{server:t}=this.#e;return yt(this.#t).filter(s=>!s.card||s.server===t)}#o(t){this.pass={...this.pass,...t},Ut(this.#t,{card:this.pass.card,...t})}async#r(t){let s=await this.#e.hello({card:t,room:this.#t});return s.banned&&t===this.card?this.keepName(""):s.given_name&&t===this.card&&this.keepName(s.given_name),s}};var Ai=2e3,On=["rate_limited","storage_failed","too_many_attempts"],En=["password_required","wrong_password","banned"],Ti=["bad_name","too_long","room_locked","room_full",...En,...On],Ci={code:"bad_token",message:"Your seat is gone. You can join again."},oe=class{stage="connecting";listing=null;refusal=null;#t=null;#e=null;#s=0;#n;constructor(t,s,n,{isBigScreen:o,onOutside:i}){this.app=t,this.code=s,this.connection=n,this.#n=i,this.visitor=o?null:new _t(s,n);let a=this.visitor?this.visitor.visit.watching:m.recall(`big-screen:${s}`);this.password=(a==null?void 0:a.password)??"",addEventListener("storage",this.#u)}close(){clearTimeout(this.#s),removeEventListener("storage",this.#u)}get isKnocking(){return this.#t!==null}get name(){var t,s,n;return((t=this.#e)==null?void 0:t.name)??((s=this.visitor)!=null&&s.isCardSeated?"":(n=this.visitor)==null?void 0:n.name)}takeListing(t){t?(this.listing=t,this.#c("door",this.refusal)):this.shutOut({code:"unknown_room",message:""})}takeSeat(t){var n;let{password:s}=this;this.visitor?this.visitor.arrive(t,{name:(n=this.#t)==null?void 0:n.name,password:s}):m.remember(`big-screen:${this.code}`,{password:s}),this.#t=null,this.#e=null}answer({name:t,password:s,watch:n}){var u;let{visitor:o}=this,i=((u=this.#e)==null?void 0:u.name)===t?this.#e.isNewcomer:void 0,a=o!=null&&o.isCardSeated?t!=="":i,l=o!=null&&o.card?o.name:"",d=t&&l&&t.toLowerCase()!==l.toLowerCase();this.password=s,this.#e={name:t,watch:n,isNewcomer:a},d&&a===void 0?this.#c("who",null):this.knock(this.#e)}answerWho(t){this.#e&&(this.#e.isNewcomer=t,this.knock(this.#e))}knock(t){this.#t=t,this.refusal=null,this.connection.isOpen&&this.enter(),this.app.redraw()}changePerson(){this.visitor=new _t(this.code,this.connection),this.password="",this.#e=null,this.returnToDoor()}returnToDoor(){var t;(t=this.visitor)==null||t.endVisit(),this.#d()}tryAgain(){var t,s;((t=this.refusal)==null?void 0:t.code)==="replaced"&&((s=this.visitor)==null||s.resumeVisit()),this.#d()}leave(){var t;(t=this.visitor)==null||t.giveUpSeat(),this.app.go("/")}async enter(){let{visitor:t,password:s}=this;if(this.stage==="shut out"){t==null||t.findPass(),await(t==null?void 0:t.followRenaming());return}if(t===null){await this.#i({role:"spectator",screen:!0,password:s});return}t.findPass();let{seated:n,watching:o}=t.visit,{card:i,token:a}=t.pass;this.#t?await this.#r(t,this.#t):o&&i?await this.#i({role:"spectator",name:o.name||void 0,card:i,password:s}):a&&(n||!i)?await this.#i({token:a,card:i}):await this.#o()}shutOut(t){var s,n,o;this.connection.stop(),t.code==="removed"?((s=this.visitor)==null||s.giveUpSeat(),this.connection.start()):t.code==="room_closed"?(n=this.visitor)==null||n.giveUpSeat():t.code==="replaced"&&((o=this.visitor)==null||o.endVisit()),t.code==="unknown_room"&&m.recall("last-room")===this.code&&m.remember("last-room",null),this.#c("shut out",t)}async#o(){var t;await((t=this.visitor)==null?void 0:t.findSeats()),await this.connection.request({type:"list",room:this.code})}async#r(t,s){let n=await t.findSeats(),{password:o}=this;if(n)this.#l(n);else if("card"in s)await(t.seats.some(({card:a})=>a===s.card)?this.#i({card:s.card}):this.#a());else if(s.watch){let i=s.isNewcomer?void 0:t.card;await this.#i({role:"spectator",name:s.name||void 0,card:i,password:o})}else if(s.isNewcomer)await this.#i({name:s.name,password:o});else if(t.isCardSeated)this.#a();else{let{card:i,pass:a}=t;await this.#i({name:s.name,password:o,card:i,former_token:a.formerToken})}}#a(){this.#t=null,this.#c("door",null)}async#i(t){var a;let{card:s,token:n,password:o}=t,i=await this.connection.request({...t,type:"join",room:this.code,password:o||void 0,features:Q});s&&(i==null?void 0:i.code)==="bad_card"?(n||(a=this.visitor)==null||a.doWithout(s),await this.#i({...t,card:void 0})):i&&this.#l(i)}#l(t){var n,o,i;if(t===O)return;let s=this.isKnocking;this.#t=null,t.code==="banned"&&!((n=this.#e)!=null&&n.isNewcomer)&&(this.#e=null,(o=this.visitor)==null||o.keepName("")),t.code==="bad_token"?((i=this.visitor)==null||i.giveUpSeat(),this.refusal=Ci,this.#o()):!s&&On.includes(t.code)?this.#s=setTimeout(()=>this.connection.start(),Ai):(s?Ti:En).includes(t.code)?s||this.visitor===null?this.#c("door",t):(this.visitor.endVisit(),this.refusal=t,this.#o()):this.shutOut(t)}#d(){this.#t=null,this.connection.start(),this.#c("connecting",null)}#c(t,s){this.stage=t,this.refusal=s,this.#n(),this.app.redraw()}#u=()=>{var t;(t=this.visitor)!=null&&t.isForgotten&&this.changePerson()}};var St=class{round=0;pegs=[];held=[];crossed=[];sent=null;isSecret=!1;hint=null;constructor(t){Object.assign(this,t)}get isFull(){return!this.pegs.includes("")}get isUntouched(){return this.pegs.every((t,s)=>t===""||this.held.includes(s))}get reminderToFill(){return{text:`Fill all ${this.pegs.length} places first.`,tone:"bad"}}get code(){return this.pegs.join("")}follow(t){var o,i;let s=((o=t.round)==null?void 0:o.number)??0;(s!==this.round||t.rules.pegs!==this.pegs.length)&&(this.round=s,this.#t(t)),((i=this.hint)==null?void 0:i.position)!==Rn(t)&&(this.hint=null);let n=t.question.command;this.sent&&((n==null?void 0:n.type)!==this.sent.type||n.turn!==this.sent.turn)&&(!Oi(this.sent,t)&&this.isUntouched&&this.restore(),this.sent=null),(n==null?void 0:n.type)==="set_code"?this.isSecret=!0:this.isSecret&&(n==null?void 0:n.type)==="guess"&&this.#t(t)}keepHint(t,s){var o;let n=((o=ts(s.round))==null?void 0:o.highlights)??[];this.hint={text:t,highlights:n,position:Rn(s)}}#t({rules:t}){this.pegs=Array(t.pegs).fill(""),this.held=[],this.crossed=[],this.sent=null,this.isSecret=!1}place(t){this.isFull||(this.pegs[this.pegs.indexOf("")]=t)}takeBack(t){this.pegs[t]="",this.held=this.held.filter(s=>s!==t)}takeBackLast(){let s=this.pegs.map((n,o)=>n!==""&&!this.held.includes(o)).lastIndexOf(!0);s>=0&&this.takeBack(s)}toggleHeld(t,s){this.held.includes(t)?this.takeBack(t):(this.held.push(t),this.pegs[t]=s)}toggleCrossed(t){this.crossed.includes(t)?this.crossed=this.crossed.filter(s=>s!==t):this.crossed.push(t)}commit(t){this.sent={...t,code:this.code},this.beginRow()}beginRow(){this.pegs=this.pegs.map((t,s)=>this.held.includes(s)?t:"")}restore(){this.sent&&(this.pegs=[...String(this.sent.code)],this.sent=null)}};function Oi(e,{round:t,settings:s}){var o;if(e.type==="set_code"){let i=[t==null?void 0:t.code,...(t==null?void 0:t.boards.map(({code:a})=>a))??[]];return s.local||i.some(a=>(a==null?void 0:a.pegs)===e.code)}let n=ts(t);return((o=n==null?void 0:n.rows[Number(e.turn)-1-n.rows_left_out])==null?void 0:o.code)===e.code}function ts(e){return e==null?void 0:e.boards.find(t=>t.is_mine)}function Rn({round:e}){let t=ts(e);return JSON.stringify([e==null?void 0:e.number,t==null?void 0:t.seat,t==null?void 0:t.in_play,t==null?void 0:t.rows.map(({code:s})=>s)])}var Nn=/(^|[\s(])([A-Z_]{2,})([.,:;!?)]*)(?=\s|$)/g;function k(e,t){let s=[],n=0;for(let{0:o,1:i,2:a,3:l,index:d}of t.matchAll(Nn))Mn(e,a)&&(s.push(t.slice(n,d)+i),s.push(r`<span class="said-code">${y(e,[...a])}${l}</span>`),n=d+o.length);return[...s,t.slice(n)]}function es(e,t){return t.replace(Nn,(s,n,o,i)=>Mn(e,o)?n+Le(e,[...o])+i:s)}function Mn(e,t){let s=e.symbols.filter(({name:o})=>o).map(({symbol:o})=>o);return t.length===e.pegs&&[...t].every(o=>s.includes(o))&&!Fs(t)}var Pn=15;function In(e,t,s){if(typeof t=="string")return r`<p>${k(e,t.trim())}</p>`;switch(t.type){case"pegs":return ss(e,t);case"narrowing":return Ei(e,t);case"split":return Ri(e,t);case"try_again":return r`
<button class="small try-again" data-subject="guess ${t.turn}" @click=${()=>s(t.turn)}>
Try it again<span class="unseen">: guess ${t.turn}</span>
</button>`;case"remark":return r`<p class=${t.tone}>${k(e,t.text.trim())}</p>`;case"chart":return c}}function ss(e,{label:t,code:s,clue:n}){let o=(n==null?void 0:n.places)??"",i=r`<span class=${o?"unseen":""}>${(n==null?void 0:n.spoken)||(n==null?void 0:n.text)}</span>`;return r`
<div class="peg-line">
<span class="label">${t}</span>
${y(e,[...s],(a,l)=>b(e,a,{mark:o[l]}))}
${n&&!o?R(e,n):c}
${n?i:c}
</div>`}function Ei(e,{row:t,before:s,after:n,text:o}){return r`
${ss(e,t)}
<div class="narrowing">
<span class="bar" .style=${`--before: ${s}; --after: ${n}`}></span>
<span>Codes left: ${o}</span>
</div>`}function Ri(e,{row:t,groups:s,largest:n,text:o}){let i=s.map(d=>r`<span .style=${`--share: ${d/n}`}></span>`),a=s.slice(0,Pn).join(", "),l=s.length>Pn?", and more":"";return r`
<div class="split">
${ss(e,t)}
<span class="groups" role="img" aria-label="Codes in each group: ${a}${l}">${i}</span>
<span>${o}</span>
</div>`}function Ln(e){var t;(t=document.querySelector(`.try-again[data-subject="guess ${e}"]`))==null||t.focus()}var Ni="It is your turn in the game.",Mi="A board is being presented.",Bn="A round is being played.";function ns({view:e,isComposing:t}){return e!=null&&e.presentation?Mi:!(e!=null&&e.round)||e.round.over?"":t&&e.question.kind!=="propose"?Ni:Bn}function Hn(e){let t="",s="";return()=>{var a;let n=ns(e),o=document.querySelector("dialog[open] .news");o===null?t=n:(n!==t||(a=e.sheet)!=null&&a.isReview||e.app.activity)&&(t="");let i=n===t?"":n;o&&w(i?Pi(e,i):c,o),i&&i!==s&&(o==null||o.scrollIntoView({block:"nearest"})),s=i}}function Pi(e,t){var n;let s=()=>{document.querySelectorAll("dialog").forEach(o=>o.close()),e.show(null)};return r`
<div class="round-news" ?data-awaited=${t!==Bn}>
<p role="alert">${t}</p>
${e.connection.failures===0?ee(((n=e.view)==null?void 0:n.my_deadline)??null,e.now):c}
<button @click=${s}>Go there</button>
</div>`}async function Dn(e,t){var l,d;let s=e.view;e.show(null);let n=await e.app.play(t,e.connection),{view:o}=e,i=(o==null?void 0:o.renamed_at)===(s==null?void 0:s.renamed_at),a=((l=o==null?void 0:o.round)==null?void 0:l.number)===((d=s==null?void 0:s.round)==null?void 0:d.number);return n&&i&&a&&e.sheet===null&&!ns(e)}function os(e,t){if(e.view===null)return;let{page:s,retry:n}=t,{rules:o}=e.view;e.notice=null;let i=s.details.length>0,a=()=>i&&e.detailsShown?s.details:s.lines,l=()=>{var h;e.detailsShown=!e.detailsShown,e.app.redraw(),(h=document.querySelector("#sheet .sheet-body"))==null||h.scrollTo({top:0})},d=()=>r`
<button @click=${l}>${e.detailsShown?"Hide the details":"Show the details"}</button>`,u=async h=>{n&&await Dn(e,{...n,turn:h})&&(os(e,t),Ln(h))};e.show({title:s.title,mayHoldNames:!0,isReview:!!n,draw:()=>r`
<div class="page" tabindex="0" role="document">
${a().map(h=>In(o,h,u))}
</div>
${i?d():c}`})}var Ii=250,Li=8,Bi=["guess","code","propose"],ie=class{view=null;draft=new St(null);notice=null;sheet=null;invitation=null;secretShown=!1;detailsShown=!1;panelShown=!1;unreadChat=!1;#t=[];#e=!1;#s=new Set;#n=!1;#o=0;#r;constructor(t,s,{isBigScreen:n}){this.app=t,this.code=s,this.connection=new P({opened:()=>this.#f(),received:i=>this.#p(i),failed:()=>t.redraw(),dismissed:i=>this.admission.shutOut({code:i,message:""})});let o=()=>{var i;(i=t.activity)==null||i.close(),this.view=null,this.sheet=null,this.notice=null,this.#t=[]};this.admission=new oe(t,s,this.connection,{isBigScreen:n,onOutside:o}),this.connection.start(),this.#r=setInterval(()=>this.#u(),Ii),document.title=`Room ${s} \xB7 Mastermind`}close(){this.connection.stop(),clearInterval(this.#r),this.admission.close()}get now(){return Date.now()/1e3+this.#o}get isComposing(){var t;return Bi.includes(((t=this.view)==null?void 0:t.question.kind)??"")}get announcements(){var s;return(((s=this.view)==null?void 0:s.announcements)??[]).filter(({seq:n})=>this.#t.some(o=>o.seq===n))}async leave(){var t;((t=this.view)==null?void 0:t.seat)===null?this.admission.leave():await this.send({type:"leave"})&&(m.remember(this.#c,null),this.admission.leave())}async send(t){var i,a;let s=JSON.stringify(t);if(this.#s.has(s))return!1;this.#s.add(s);let n=this.#e?await this.connection.request(t):O;this.#s.delete(s);let o="turn"in t&&t.turn!==((a=(i=this.view)==null?void 0:i.question.command)==null?void 0:a.turn);return n&&!o&&this.notify({text:n.message,tone:"bad"}),n===null}edit(t){var s;t(this.draft),this.#n=!1,((s=this.notice)==null?void 0:s.tone)==="bad"&&(this.notice=null),this.#d(),this.app.redraw()}answer(){var s,n;let t=(s=this.view)==null?void 0:s.question.command;!t||this.draft.sent||this.#n&&this.#a||(this.isComposing?this.#a?this.notify(this.draft.reminderToFill):((n=this.view)==null?void 0:n.question.kind)==="propose"?this.#l(t):(this.notice=null,this.secretShown=!1,this.edit(o=>o.commit(t)),this.#n=!0,this.#i()):this.send(t))}get#a(){return this.isComposing&&!this.draft.isFull}notify(t){this.notice=t,this.app.redraw()}show(t){this.sheet=t,this.app.redraw()}toggleSecret(){this.secretShown=!this.secretShown,this.app.redraw()}togglePanel(){var t;this.panelShown=!this.panelShown,this.unreadChat=!1,((t=this.notice)==null?void 0:t.tone)==="bad"&&(this.notice=null),this.app.redraw()}async#i(){let t=this.draft.sent;if(t===null||!this.#e)return;let s=await this.connection.request(t);s&&s!==O&&this.draft.sent===t&&(this.edit(n=>n.restore()),this.notify({text:s.message,tone:"bad"}))}async#l(t){await this.send({...t,code:this.draft.code})&&(this.edit(s=>s.beginRow()),this.#n=!0)}#d(){var t;(t=this.view)!=null&&t.seat&&m.remember(this.#c,this.draft)}get#c(){var s;let t=(s=this.admission.visitor)==null?void 0:s.pass.card;return t?`draft:${this.code}:${t}`:`draft:${this.code}`}#u(){var o,i,a;let t=this.#t.length>0;this.#t=this.#t.filter(({until:l})=>l>this.now);let s=((o=this.view)==null?void 0:o.players.map(l=>l.status))??[],n=((a=(i=this.view)==null?void 0:i.round)==null?void 0:a.clock)||s.some(({deadline:l})=>l!==null);(t||n)&&this.app.redraw()}#f(){this.#e=!1,this.view&&this.app.reloadIfStale(),this.admission.enter()}#p(t){t.type==="view"?(this.#o=t.now-Date.now()/1e3,this.#g(t.view)):t.type==="seated"?this.admission.takeSeat(t):t.type==="rooms"?this.admission.takeListing(t.rooms[0]):t.type==="remark"?this.#m(t.text):t.type==="error"?this.notify({text:t.message,tone:"bad"}):t.type==="page"?os(this,t):t.type==="file"&&Jt(t)}#m(t){let{view:s}=this;s&&(this.notice=null,this.edit(n=>n.keepHint(t,s)))}#g(t){var n;let s=this.view;this.view=t,this.admission.stage="inside",s===null&&(this.draft=new St(t.seat?m.recall(this.#c):null)),t.renamed_at>((s==null?void 0:s.renamed_at)??0)&&((n=this.admission.visitor)==null||n.followRenaming()),this.draft.follow(t),this.#d(),s&&this.#$(s,t),this.#e||(this.#e=!0,this.#h(s)),mt(()=>this.app.redraw())}#h(t){var s,n,o,i;((s=this.notice)==null?void 0:s.text)===O.message&&(this.notice=null),this.#i(),t!=null&&t.counting&&this.connection.request({type:"count",on:!0}),t!=null&&t.facts&&this.connection.request({type:"facts",on:!0}),t!=null&&t.focus&&((n=t.round)==null?void 0:n.number)===((i=(o=this.view)==null?void 0:o.round)==null?void 0:i.number)&&this.connection.request({type:"look",seat:t.focus,passing:!0})}#$(t,s){var h,p,g,$,f,A,Ot,Et,ws,vs,ks;(((h=t.round)==null?void 0:h.number)!==((p=s.round)==null?void 0:p.number)||((g=t.round)==null?void 0:g.over)!==(($=s.round)==null?void 0:$.over))&&(this.notice=null,this.secretShown=!1);let n=((f=s.round)==null?void 0:f.over)&&!((A=t.round)!=null&&A.over),o=(Ot=s.round)==null?void 0:Ot.just_solved;(n||o&&o!==((Et=t.round)==null?void 0:Et.just_solved))&&(this.#t=[]),s.renamed_at>t.renamed_at&&(this.notice=null,this.sheet=(ws=this.sheet)!=null&&ws.mayHoldNames?null:this.sheet),JSON.stringify(s.question.command)!==JSON.stringify(t.question.command)&&((vs=this.notice)==null?void 0:vs.tone)==="bad"&&(this.notice=null),(s.question.kind!==t.question.kind&&this.isComposing||s.presentation&&!t.presentation)&&(this.panelShown=!1);let l=((ks=v(t.announcements))==null?void 0:ks.seq)??0,d=this.now+Li,u=s.announcements.filter(({seq:ke})=>ke>l);u.length>0&&(this.#t=u.map(({seq:ke})=>({seq:ke,until:d}))),JSON.stringify(s.chat)!==JSON.stringify(t.chat)&&!this.panelShown&&(this.unreadChat=!0)}};var Hi=2.5;function Fn(e){return r`${e.podium?Fi(e.rules,e.podium):c}${Di(e)}`}function Di(e){let t=[...e.round_result,...e.match_result];return t.length===0?c:r`
<div class="result" ?data-won=${t.some(s=>s.tone==="win")}>
${t.map(s=>r`<p>${k(e.rules,s.text)}</p> `)}
</div>`}function Fi(e,{title:t,places:s,awards:n,pending:o}){return r`
<section class="podium" aria-label=${t}>
<ol class="steps">${s.map(qi)}</ol>
${o?r`<p class="muted">${o}</p>`:c}
${n.length>0?r`<dl class="awards">${n.map(i=>Wi(e,i))}</dl>`:c}
</section>`}function qi({place:e,name:t,total:s,colors:n}){let o=Math.max(...t.split(" ").map(l=>l.length)),i=Math.max(o,t.length/Hi),a=n.map(l=>r`<span .style=${`--team: ${l}`}></span>`);return r`
<li data-place=${e} data-measured>
<bdi class="winners" .style=${`--letters: ${i}`}>${t}</bdi>
${n.length>0?r`<div class="team-colors">${a}</div>`:c}
<div class="step"><strong>${e}</strong> <span>${s}</span></div>
</li>`}function Wi(e,{title:t,name:s,detail:n}){return r`
<div>
<dt>${t}</dt>
<dd><strong><bdi>${s}</bdi></strong> <span>${k(e,n)}</span></dd>
</div>`}function qn(e,{rules:t},s){let n=[...s.proposals].reverse().map(({name:o,code:i,command:a})=>r`
<li>
<bdi class="name">${o}</bdi>
${y(t,[...i])}
${a?Ui(e,o,a):c}
</li>`);return r`
<section class="proposals" tabindex="0" aria-labelledby="proposals-title">
<h2 id="proposals-title">Proposed</h2>
<ul aria-live="polite">${n}</ul>
</section>`}function Ui(e,t,s){return r`
<button class="small" data-action="take" data-subject=${s.code}
aria-label="Take ${t}'s row" @click=${()=>e.send(s)}>Take</button>`}var Gi=4e3,Wn=0,xt=null;function ae({text:e,url:t}){let s=[e,t].filter(Boolean).join(`
`),n={text:e||void 0,url:t||void 0},o=i=>i.currentTarget;return r`
<div class="share">
<button type="button" @click=${i=>ji(o(i),n,s)}>Share</button>
<button type="button" @click=${i=>Ki(o(i),s)}>Copy</button>
<div class="share-answer" aria-live="polite"></div>
</div>`}async function ji(e,t,s){try{await navigator.share(t)}catch(n){let o=n instanceof DOMException&&n.name==="AbortError";re(e,o?c:Yi(s))}}function Yi(e){let t=encodeURIComponent(e.replace(/\n/g,`\r
`));return r`
<a class="button" href="sms:?&body=${t}">Text message</a>
<a class="button" href="mailto:?subject=Mastermind&body=${t}">E-mail</a>
<p class="muted">For another app, use Copy and paste it there.</p>`}async function Ki(e,t){try{await navigator.clipboard.writeText(t)}catch{if(!Vi(e,t)){let s=r`<textarea readonly rows="3" .value=${t}></textarea>`;re(e,r`<label class="field">Select this, and copy it yourself. ${s}</label>`);return}}re(e,r`<p class="copied">Copied</p>`),Wn=setTimeout(()=>re(e,c),Gi)}function Vi(e,t){let s=document.createElement("textarea");s.className="unseen",s.value=t,s.readOnly=!0,e.after(s),s.focus({preventScroll:!0}),s.setSelectionRange(0,t.length);let n=document.execCommand("copy");return s.remove(),e.focus({preventScroll:!0}),n}function re(e,t){var s;clearTimeout(Wn),xt&&w(c,xt),xt=(s=e.parentElement)==null?void 0:s.lastElementChild,w(t,xt),t!==c&&xt.scrollIntoView({block:"nearest"})}var Ji="Scan it with a phone's camera, on the same network.";async function Un(e){try{return await(await fetch(`/${e}/invitation.json`)).json()}catch{return{address:`${location.origin}/${e}`,qr:[]}}}function is(e){return r`
${Xt(e.qr,`QR code for ${e.address}`)}
<p class="address">${e.address}</p>`}async function le(e){let t=await Un(e.code);e.show({title:`Invite to room ${e.code}`,draw:()=>{var s;return r`
<div class="invitation">
${is(t)}
<p class="muted">${((s=e.view)==null?void 0:s.door.closed)||Ji}</p>
${ae({url:t.address})}
<a class="button" href="/${e.code}/watch" target="_blank">Open the big screen</a>
</div>`}})}async function Gn(e){e.invitation=await Un(e.code),e.app.redraw()}var Xi=7;function jn(e,t,s,n){let o=(i,a)=>b(t,i,{held:e.draft.held.includes(a),onClick:()=>e.edit(l=>l.takeBack(a))});return r`
<li class="row current" aria-current="step">
<span class="turn">${s}</span>
${y(t,e.draft.pegs,o)}
${ne(t)}
<span class="words">${n.replace(/:$/,"")}</span>
</li>`}function Yn(e,t){let s=t.symbols.length,n=s>Xi?Math.ceil(s/2):s,o=t.symbols.map(({symbol:i})=>{let a=e.draft.crossed.includes(i),l=d=>{d.preventDefault(),e.edit(u=>u.toggleCrossed(i))};return r`
<button class="swatch" aria-label=${C(t,i)} ?data-crossed=${a}
title=${a?"crossed off":c} data-harmless @contextmenu=${l}
@click=${()=>e.edit(d=>d.place(i))}>${b(t,i)}</button>`});return r`
<div class="palette" role="group" aria-label="Pegs" .style=${`--columns: ${n}`}>
${o}
</div>`}function Kn(e,t){let s=e.draft.isFull&&e.draft.sent===null;return r`
<div class="answer">
<button data-harmless @click=${()=>e.edit(n=>n.takeBackLast())}>
Delete
</button>
<button class="primary" data-action=${t.kind} data-enter ?data-unready=${!s}
?data-harmless=${e.draft.isUntouched&&!s}
@click=${()=>e.answer()}>${t.button}</button>
</div>`}var rs=["previous","next","name","back"];function _(e,t){return e.offers.find(s=>s.action.word===t)}function ce(e,t){var s;return(s=_(e,"show"))==null?void 0:s.choices.find(({command:n})=>n.seat===t.seat)}function de(e){return rs.flatMap(s=>_(e,s)??[]).filter(({command:s})=>(s==null?void 0:s.type)!=="look")}function H({action:e,label:t}){return t||e.label||e.word[0].toUpperCase()+e.word.slice(1)}function At(e,{rules:t},s,n="The code"){let o=zi(e,s),i=Js(t,s);o&&e.secretShown?i=o:o&&(i=o.map(h=>h===M?M:N));let a=s.state==="typing"&&e.isComposing&&e.draft.sent===null,l=(h,p)=>b(t,h,{onClick:a?()=>e.edit(g=>g.takeBack(p)):void 0}),u=r`
<button class="small" @click=${h=>{h.stopPropagation(),e.toggleSecret()}}>
${e.secretShown?"Hide":"Show"} <span class="unseen">the code</span>
</button>`;return r`
<div class="secret" role="group" aria-label=${n} data-state=${s.state}>
${y(t,i,l)}
${o?u:r`<bdi class="caption">${s.caption}</bdi>`}
</div>`}function zi({draft:e},t){return t.state==="typing"?e.sent?[...String(e.sent.code)]:e.pegs:t.state==="hidden"&&t.pegs?[...t.pegs]:null}function Vn(e,t,s,n){let{rules:o}=t,i=n.is_mine&&e.isComposing&&t.question.kind!=="code",a=(d,u)=>e.edit(h=>h.toggleHeld(d,u)),l=n.rows.map((d,u)=>{var h;return wt(o,d,u+1,{highlights:n.is_mine?(h=e.draft.hint)==null?void 0:h.highlights:[],onPegClick:i&&d===as(t)?a:void 0})});for(i&&(e.draft.sent&&l.push(vn(o,String(e.draft.sent.code),l.length+1,"sending\u2026")),l.length<o.guesses&&l.push(jn(e,o,l.length+1,e.draft.sent?"":t.question.label)));l.length<o.guesses;)l.push(vt(o,l.length+1));return r`
<section class="board" data-measured aria-label=${s.featured_title}
?data-wide=${o.pegs>L} ?data-by-place=${o.by_place}>
${At(e,t,s.code)}
<ol class="rows" tabindex="0" aria-label="Guesses">${l}</ol>
</section>`}function as(e){var s;let t=(s=e.round)==null?void 0:s.boards.find(n=>n.is_mine);return t&&v(t.rows.filter(n=>n.code!==null))}function x({round:e}){return e==null?void 0:e.boards.find(t=>t.seat===e.featured)}function Jn(e){let t=()=>{var o;let{view:s}=e;if(s===null)return c;let n=[...((o=as(s))==null?void 0:o.code)??""].map((i,a)=>r`
<button class="swatch" aria-label="Place ${a+1}, ${C(s.rules,i)}"
aria-pressed=${e.draft.held.includes(a)}
@click=${()=>e.edit(l=>l.toggleHeld(a,i))}>
${b(s.rules,i,{held:e.draft.held.includes(a)})}
</button>`);return zn(e,"Choose the pegs of the last guess that stay for the next.",n)};e.show({title:"Hold pegs",draw:t})}function Xn(e){let t=()=>{var o;let s=(o=e.view)==null?void 0:o.rules,n=s==null?void 0:s.symbols.map(({symbol:i,name:a})=>r`
<button class="swatch" aria-label=${a||i}
aria-pressed=${e.draft.crossed.includes(i)}
?data-crossed=${e.draft.crossed.includes(i)}
@click=${()=>e.edit(l=>l.toggleCrossed(i))}>
${b(s,i)}
</button>`);return zn(e,"This is a note to yourself. You can still play them.",n)};e.show({title:"Cross off",draw:t})}function zn(e,t,s){return r`
<p class="muted">${t}</p>
<div class="marks">${s}</div>
<button class="primary" @click=${()=>e.show(null)}>Done</button>`}var Qi=["repeats","clues"];async function ue(){try{return await(await fetch("/catalog.json")).json()}catch{return null}}function tt(e,t,s,n){var l;let o=d=>n(d.target.value),i=t.map(d=>r`
<option value=${d.value} .selected=${d.value===s}>${d.label}</option>`),a=(l=t.find(({value:d})=>d===s))==null?void 0:l.description;return r`
<label class="field">${e}
<select aria-label=${e} @change=${o}>${i}</select>
${a?r`<small class="help">${a}</small>`:c}
</label>`}function Zi(e){for(let t of document.querySelectorAll("details"))t.contains(e)&&(t.open=!0)}var D=class{rules;settings={};#t={rules:{},settings:{}};#e=new Set;#s;#n;#o;constructor(t,s,n){this.#s=t,this.#o=s,this.#n=(n==null?void 0:n.settings)??{},this.rules={preset:(n==null?void 0:n.sheet.preset)??t.presets[0].name};for(let o of t.fields.filter(({part:i})=>i==="rules")){let i=(n==null?void 0:n.sheet[o.key])??null;i!==null&&i!==this.#i(o)&&(this.rules[o.key]=i)}}get hasChanges(){return Object.keys({...this.#t.rules,...this.#t.settings}).length>0}get mode(){return this.settings.mode??this.#n.mode}choosePreset(t){this.rules={preset:t,...this.#t.rules},this.#o()}startFrom(t){this.settings={...t,...this.#t.settings},this.#c()}draw(t,s){return r`
${this.#r()}
${this.drawFields(t.filter(({more:n})=>!n))}
<details>
<summary>More</summary>
<div class="stack">${this.drawFields(t.filter(({more:n})=>n))}${s}</div>
</details>`}drawFields(t){return r`<div class="fields">${t.map(s=>this.#f(s))}</div>`}#r(){let t=this.#s.presets.map(({name:s,summary:n,description:o})=>({value:s,label:`${n} (${s})`,description:`${n}. ${o}`}));return tt("Rules",t,this.rules.preset,s=>this.choosePreset(s))}get#a(){let{presets:t}=this.#s;return t.find(({name:s})=>s===this.rules.preset)??t[0]}#i({key:t,default:s}){let n=this.#a,{pegs:o,colors:i,symbols:a,repeats:l}=this.rules;if(t==="guesses"){let d=i||!a,u=`${o??n.pegs}x${i??n.colors}`;return d?this.#s.usual_guesses[this.#a.name][u]??null:null}return t==="guess_repeats"?l??n.guess_repeats:n[t]??s}#l({part:t,key:s,default:n}){return t==="rules"?this.rules[s]??null:{[s]:n,...this.#n,...this.settings}[s]}#d(t,s){let{part:n,key:o}=t,i=Qi.includes(o)&&s===this.#i(t);for(let a of[this[n],this.#t[n]])a[o]=i?null:s,delete a[t.resets];this.#c(),this.#o()}#c(){for(let{key:t}of this.#s.fields.filter(s=>this.#u(s)))delete this.settings[t]}#u({only_in_mode:t}){return t!==""&&t!==this.mode}#f(t){let s=this.#l(t);if(this.#u(t))return c;if(t.key==="guess_repeats"&&(this.rules.repeats??this.#a.repeats))return c;switch(t.kind){case"choice":return tt(t.label,t.choices,s??this.#i(t),n=>this.#d(t,n));case"switch":return this.#g(t,!!(s??this.#i(t)));case"text":return this.#p(t,s);default:return this.#h(t,s)}}#p(t,s){let n=o=>this.#d(t,o.target.value.trim()||null);return r`
<label class="field">${t.label}
<input aria-label=${t.label} autocomplete="off" autocapitalize="characters"
spellcheck="false" placeholder=${this.#m(t)}
.value=${String(s??"")} @change=${n}>
<small class="help">${t.help}</small>
</label>`}#m(t){return t.part==="settings"?t.only_in_mode?t.least:"off":this.rules[t.resets]?"auto":this.#i(t)??"auto"}#g(t,s){return r`
<label class="switch">
<input type="checkbox" .checked=${s} @change=${()=>this.#d(t,!s)}>
<span>${t.label} <small class="help">${t.help}</small></span>
</label>`}#h(t,s){let n=u=>{let h=u.target;this.#d(t,h.value===""?null:h.valueAsNumber)},o=u=>{Zi(u.target),this.#e.add(t.key),this.#o()},i=()=>{this.#e.delete(t.key),this.#o()},a=r`<small class="help">${t.help}</small>`,l=`${t.label} must be a whole number from ${t.least} to ${t.most}.`,d=r`<small class="help bad" role="alert">${l}</small>`;return r`
<label class="field number">${t.label}
<input type="number" inputmode="numeric" aria-label=${t.label} title=${t.help}
min=${t.least??c} max=${t.most??c}
placeholder=${this.#m(t)}
.value=${String(s??"")} @input=${i} @change=${n}
@invalid=${o}>
${this.#e.has(t.key)?d:c}
${t.part==="settings"?a:c}
</label>`}};async function Qn(e){let t=await ue();if(t===null||e.view===null){e.notify({text:O.message,tone:"bad"});return}let s=new D(t,()=>e.app.redraw(),e.view),n=JSON.stringify(s.rules),o="",i=()=>{var u;let l=((u=e.view)==null?void 0:u.settings_table.filter(({changeable:h})=>!h))??[];if(l.length===0)return s.draw(t.fields);let d=t.fields.filter(({key:h})=>!l.some(p=>p.key===h));return r`${s.drawFields(d)}${tr(l)}`},a=async l=>{l.preventDefault();let d=await e.connection.request({type:"configure",rules:JSON.stringify(s.rules)===n?void 0:s.rules,settings:s.settings});d?(o=d.message,e.app.redraw()):e.show(null)};e.show({title:"Rules and settings",draw:()=>r`
<form class="stack" @submit=${a}>
${i()}
<div class="form-foot">
${o?r`<p class="bad" role="alert">${o}</p>`:c}
<button class="primary">Save</button>
</div>
</form>`})}function tr(e){let t=e.map(({label:s,text:n})=>r`<dt>${s}</dt><dd>${n}</dd>`);return r`
<h3>Fixed during play</h3>
<dl class="fixed-settings">${t}</dl>`}function Zn(e){var s,n;let t=()=>{var o;return(o=e.view)!=null&&o.summary?eo(e,e.view.summary):c};e.show({title:((n=(s=e.view)==null?void 0:s.summary)==null?void 0:n.title)??"",draw:t})}function to(e,t){return r`
<section class="card"><h2>${t.title}</h2>${eo(e,t)}</section>`}function eo(e,{remarks:t,boards:s,pending:n}){var i;let o=(i=e.view)==null?void 0:i.rules;return r`
<div class="summary">
${t.map(({text:a,tone:l})=>r`<p class=${l}>${o&&k(o,a)}</p>`)}
${n?r`<p class="muted">${n}</p>`:c}
${s.length>0?r`<ul>${s.map(a=>er(e,a))}</ul>`:c}
</div>`}function er(e,{name:t,reason:s,command:n}){let i=r`
<button class="small" aria-label="Present ${t}'s board" data-subject=${t}
@click=${()=>{e.panelShown=!1,e.show(null),n&&e.send(n)}}>Present</button>`;return r`
<li>
<p><strong><bdi>${t}</bdi></strong> <span class="help">${s}</span></p>
${n?i:c}
</li>`}function Tt(e,{question:t,chosen:s,detail:n,answers:o}){let i=o.map(({label:a,proceed:l})=>r`<button class="danger" @click=${l}>${a}</button>`);e.show({title:t,mayHoldNames:!0,draw:()=>r`
${s?r`<p class="strong"><bdi>${s}</bdi></p>`:c}
${n?r`<p>${n}</p>`:c}
<div class="choices">
<button @click=${()=>e.show(null)}>Cancel</button>
${i}
</div>`})}var no=["review","details"],sr=[...no,"export"],nr=12,so={text:"Thinking\u2026",tone:"muted"},or=new Map([["hold",Jn],["cross",Xn],["settings",Qn],["summary",Zn]]);function he(e,t){let{action:s,command:n,choices:o}=t;e.show(null);let i=or.get(s.word);i?i(e):s.word==="play"&&n===null?e.admission.returnToDoor():s.word==="hint"&&n?oo(e,{...n,guess:e.draft.isFull?e.draft.code:""}):n&&o.length===0?ls(e,t,{label:"",command:n}):no.includes(s.word)&&o.length===1?ls(e,t,o[0]):ir(e,t)}function ir(e,t){let s="",o=r`
<input type="search" aria-label="Find" placeholder="Find" dir="auto" @input=${a=>{s=a.target.value.trim().toLowerCase(),e.app.redraw()}}>`,i=()=>{let l=t.choices.filter(({label:u})=>u.toLowerCase().includes(s)).map(u=>r`
<button @click=${()=>ls(e,t,u)}><bdi>${u.label}</bdi></button>`),d=r`<p class="muted">There is nothing to choose from.</p>`;return r`
${t.choices.length>nr?o:c}
${l.length>0?r`<div class="choices">${l}</div>`:d}`};e.show({title:H(t),draw:i,mayHoldNames:!0})}function ls(e,t,s){let{command:n}=s;t.asks_for?rr(e,t,s):t.action.warning?ar(e,t,s):sr.includes(t.action.word)?(e.detailsShown=t.action.word==="details",oo(e,n)):cs(e,t,n)}async function oo(e,t){e.show(null),e.notify(so),await e.send(t),e.notice===so&&e.notify(null)}function rr(e,t,{label:s,command:n}){var $;let{asks_for:o,answers:i,fills:a}=t,l=async f=>{e.notice=null,await e.send({...n,[a]:f})&&e.show(null)},d=f=>{f.preventDefault(),l(new FormData(f.target).get(a))},u=r`
<label class="field">${o}
<input name=${a} required autofocus autocomplete="off" enterkeyhint="go" dir="auto">
</label>`,h=i.map(f=>r`<button type="button" @click=${()=>l(f.value)}>${f.label}</button>`),p=r`
<p>${o}</p>
<div class="choices" role="group" aria-label=${o}>${h}</div>`,g=()=>r`
<form class="stack" @submit=${d}>
<p class="strong"><bdi>${s}</bdi></p>
${i.length>0?p:u}
${e.notice?r`<p class="bad" role="alert">${e.notice.text}</p>`:c}
${i.length>0?c:r`<button class="primary">${H(t)}</button>`}
</form>`;e.notice=null,e.show({title:H(t),draw:g,mayHoldNames:!0}),($=document.querySelector("#sheet form input, #sheet form button"))==null||$.focus()}function ar(e,t,{label:s,command:n}){let{extra:o}=t,i=t.warning||t.action.warning,a=[{label:H(t),proceed:()=>cs(e,t,n)}];if(o){let l=()=>cs(e,{...t,then:o.command},n);a.push({label:o.label,proceed:l})}s?Tt(e,{question:H(t),chosen:s,detail:i,answers:a}):Tt(e,{question:i,answers:a})}async function cs(e,{then:t},s){e.notice=null,e.show(null),await e.send(s)&&t&&await e.send(t)}var lr=["resume","deal","skip","hint","hold","cross","summary","review","export","next","pause","hurry","swap"],cr=["review","export"],dr=["shuffle","move","computer","settings","swap"],ur=["previous","next"],hr=3;function io(e,t){let s=ds(t).map(n=>us(e,n));return r`
${t.leaving?pr(e,t):c}
${s.length>0?r`<div class="tools">${s}</div>`:c}
${e.isComposing?Yn(e,t.rules):c}
${mr(e,t)}`}function pr(e,t){let s=x(t),n=s&&se(s)&&ce(t,s);return n?r`<button @click=${()=>e.send(n.command)}>Open the pegs</button>`:c}function ds(e){var o,i,a;if(e.presentation)return de(e);let t=e.round?lr:dr;_(e,"back")&&(t=rs),(o=e.round)!=null&&o.over||(t=t.filter(l=>!cr.includes(l))),((i=e.round)==null?void 0:i.code.state)==="typing"&&(t=t.filter(l=>l!=="cross")),(a=e.round)!=null&&a.over&&B(e.round)&&(t=["computer",...t]);let s=t.flatMap(l=>_(e,l)??[]),n=_(e,"play");return n&&(e.seat===null||e.settings.mode==="duel")&&s.unshift(n),s.slice(0,hr)}function mr(e,{question:t,presentation:s}){return t.command===null?c:e.isComposing?Kn(e,t):r`
<button class=${s?"":"primary"} data-action=${t.kind}
?data-enter=${!s} @click=${()=>e.answer()}>${t.button}</button>`}function fr(e,t){return t==="count"?!!(e!=null&&e.counting):t==="facts"?!!(e!=null&&e.facts):null}function us(e,t){var i;let{word:s}=t.action,n=s==="next"&&!!((i=e.view)!=null&&i.presentation),o=t.action.warning?"danger":"";return r`
<button data-action=${s} class=${n?"primary":o} ?data-enter=${n}
?data-harmless=${ur.includes(s)}
aria-pressed=${fr(e.view,s)??c}
@click=${()=>he(e,t)}>${H(t)}</button>`}var et={title:"Menu",draw:()=>c},gr=["say","details","rules","set","propose","take","invite"],$r={type:"read",page:"help"};function ao(e,t){var a;let s=[...ds(t),...gr.map(l=>_(t,l))];["start","ready"].includes(t.question.kind)&&s.push(_(t,"start"));let n=t.offers.filter(l=>!s.includes(l)),o=r`
<button data-action=${_(t,"invite")?"invite":c}
@click=${()=>le(e)}>Invite</button>`,i=r`<button @click=${()=>ps(e)}>My card</button>`;return r`
<div class="choices">
${n.map(l=>us(e,l))}
${t.solo||t.settings.local?c:o}
${(a=e.admission.visitor)!=null&&a.card?i:c}
<button @click=${()=>hs(e)}>How to play</button>
<button class="danger" @click=${()=>ms(e,t)}>Leave</button>
</div>`}function hs(e){e.show(null),Xe(()=>e.send($r))}async function ps(e){var s;e.show(null);let t={server:e.connection.server,card:(s=e.admission.visitor)==null?void 0:s.card};await I("mine",{inRoom:t})}async function ms(e,t){e.show(null);let s=t.is_match&&t.match_result.length===0;t.settings.local&&t.seat!==null?e.app.go("/"):t.leaving?ro(e,"Leave the room?",t.leaving):t.seat!==null&&(s||e.isComposing)?ro(e,s?"Leave the match?":"Leave this round?","You give up your seat."):await e.leave()}function ro(e,t,s){Tt(e,{question:t,detail:s,answers:[{label:"Leave",proceed:()=>{e.show(null),e.leave()}}]})}function lo(e,t){let[s,...n]=t.headline,o=()=>{lt(),e.togglePanel()},i=r`
<button class="panel-toggle" aria-expanded=${e.panelShown} ?data-unread=${e.unreadChat}
@click=${o}>${e.panelShown?"Board":"Chat"}</button>`;return r`
<header>
<div class="title">
<h1>${s}</h1>
<p class="muted">${n.join(" \xB7 ")}</p>
</div>
${e.connection.failures===0?ee(t.my_deadline,e.now):c}
${t.solo||t.settings.local?c:i}
<button aria-label="Menu" aria-haspopup="dialog" @click=${()=>e.show(et)}>
<svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
<path d="M2 4h16M2 10h16M2 16h16"/>
</svg>
</button>
${T(e.connection)}
${yr(e)}
</header>`}function yr(e){let t=e.announcements.map(({text:s})=>r`<p><bdi>${s}</bdi></p>`);return r`<div class="announcements" aria-live="polite">${t}</div>`}function co(e){var o;if(e.presentation){let{title:i,progress:a,remarks:l,rules:d}=e.presentation;return[`${i}, ${a}.`,...l.map(({text:u})=>es(d,u))].join(" ")}let t=[],s=((o=x(e))==null?void 0:o.rows)??[],n=v(s);if(n){let i=[...n.code??""].map(l=>C(e.rules,l)),a=n.code?`${i.join(" ")}. `:"";t.push(`Guess ${s.length}: ${a}${J(n)}.`)}for(let{text:i}of[...e.round_result,...e.match_result])t.push(es(e.rules,i));return e.cover&&t.push(e.question.status),(e.question.kind==="guess"||e.question.kind==="code")&&t.push(e.question.label),t.join(" ")}var br=6,wr=3,vr=4;function uo(e,t,s){let{boards:n,reveal:o}=s,i=n.length>vr?wr:br,a=n.filter(({seat:d})=>d!==(o==null?void 0:o.seat)).map(d=>pe(e,t,d,Math.max(i,d.code?d.rows.length:0))),l=n.find(({seat:d})=>d===(o==null?void 0:o.seat));if(l&&o){let d={...l,rows:o.rows,rows_left_out:0};a.unshift(pe(e,t,d,o.rows.length))}return r`
${wn(e,s)}
<section class="board" data-measured aria-label="Boards">
${B(s)?c:At(e,t,s.code)}
<div class="small-boards" tabindex="0" role="group" aria-label="Every board"
?data-pair=${B(s)&&t.rules.pegs<=L}>${a}</div>
</section>`}function pe(e,t,s,n){let o=ce(t,s);return r`
<div class="small-board" ?data-solved=${s.solved} ?data-clickable=${o}
@click=${o?()=>e.send({...o.command,passing:!0}):void 0}>
<h2>${S(s)} ${yn(e,s)}</h2>
${Z(te(t,s))}
${bn(s)}
${s.code?At(e,t,s.code,`The code for ${s.name}`):c}
${kn(t,s,n)}
</div>`}function me(e,t,s){var o,i;let n=(o=t.round)==null?void 0:o.boards.find(({code:a,is_mine:l})=>a&&!l);return n&&((i=x(t))!=null&&i.is_mine)?pe(e,t,n,s):c}function fe(e,t){let{round:s,spectators:n}=t,o=t.top_only?0:(s==null?void 0:s.boards_left_out)??0;return r`
<ul class="people">
${t.teams.map(i=>kr(e,t,i))}
${ho(e,t,"")}
${o>0?r`<li class="muted">and ${o} more</li>`:c}
${s&&n>0?r`<li class="muted">${n} watching</li>`:c}
</ul>`}function kr(e,t,s){let{round:n,rules:o}=t,i=n!=null&&n.over?null:n==null?void 0:n.boards.find(({color:l})=>l===s.color),a=i&&r`<span class="status">${i.progress}</span>${ut(o,i)}`;return r`
<li class="team">
<h3>${S(s)} ${s.is_mine?"Your team":c} ${a}</h3>
<ul aria-label=${s.name}>${ho(e,t,s.color)}</ul>
</li>`}function ho(e,t,s){return t.players.filter(o=>o.color===s).map(o=>_r(e,t,o))}function _r(e,{round:t,rules:s},n){let o=t==null?void 0:t.boards.find(({seat:i})=>i===n.seat);return r`
<li ?data-me=${n.is_me} ?data-away=${n.away}>
<div class="player"><bdi class="name">${n.name}</bdi>${Z(n.extras)}</div>
${bt(n.status,e.now)}
${o&&!_n(o)?ut(s,o):c}
</li>`}var Sr=10,xr=2,Ar=6;function po(e,t){var a;let s=r`<section class="card"><h2>Players</h2>${fe(e,t)}</section>`,n=(a=t.round)!=null&&a.boards.some(l=>l.is_mine)?null:t.summary,o=t.standings.length>0?Tr(t,t.standings):c,i=t.standings.length<=Sr;return r`
<div class="panel">
<div class="scores" tabindex="0" role="group" aria-label="Scores" ?hidden=${!t.round}>
${me(e,t,Ar)}
${i?o:c}
${n?to(e,n):c}
${i?c:o}
${t.round?s:c}
</div>
${Or(e,t)}
</div>`}function Tr(e,t){let s=t.map(o=>r`
<li ?data-me=${o.is_me}>
<span class="place">${o.place}</span>
${S(o)}
<span class="total">${o.total}</span>
</li>`),n=e.top_only?0:e.standings.length-t.length;return r`
<section class="card">
<h2>Standings <small class="help">${e.standings_caption}</small></h2>
<ol class="people standings">${s}</ol>
${n>0?r`<p class="shortened">and ${n} more</p>`:c}
</section>`}function Cr({speaker:e,text:t}){return r`<p><strong translate="no">${e}</strong> <bdi>${t}</bdi></p>`}function Or(e,t){let s=t.chat.map(Cr),n=t.settings.muted?"The owner has muted the chat.":"The owner has muted you.",o=r`
<form @submit=${i=>Rr(e,i)}>
<input name="text" aria-label="Message" placeholder="Say something" required
autocomplete="off" enterkeyhint="send" dir="auto">
<button data-action="say">Send</button>
</form>`;return r`
<section class="card chat">
<h2>Chat</h2>
<div id="chat-log" role="log" tabindex="0" aria-label="Chat"
?data-long=${s.length>xr}>${s}</div>
${Er(e)}
${t.chat_audience&&_(t,"say")?r`<p class="help">${t.chat_audience}</p>`:c}
${_(t,"say")?o:c}
${t.chat_muted?r`<p class="muted">${n}</p>`:c}
</section>`}function Er({notice:e,panelShown:t}){return!t||(e==null?void 0:e.tone)!=="bad"?c:r`<p class="notice bad">${e.text}</p>`}async function Rr(e,t){t.preventDefault();let n=t.target.elements.namedItem("text"),o=n.value;n.value="",e.notify(null),!await e.send({type:"chat",text:o})&&n.value===""&&(n.value=o)}var ge=5;function mo(e){let t=[...(e==null?void 0:e.children)??[]];if(e===null||t.length===0)return;let s=v(t.filter(h=>h.matches(".played, .sent, .current")))??t[0],n=t.filter(h=>h.matches("[data-cited]")),o=[...new Set([...n,s])],i=o.reduce((h,p)=>h+p.offsetHeight,0),a=s.matches("[data-discussed]")?[s]:n;e.style.removeProperty("--spare");let l=i+2*ge<=e.clientHeight?o:a,d=l.slice(0,-1);Mr(t,d),d.length>0&&(e.scrollTop=0),Pr(e,v(l)??s);let u=t.filter(h=>!l.includes(h));for(let h of d)Nr(e,h,u)}function Nr(e,t,s){let n=t.getBoundingClientRect().bottom,i=s.map(a=>a.getBoundingClientRect()).find(({top:a,bottom:l})=>a+1<n&&n<l-1);i&&(e.style.setProperty("--spare",`${i.height}px`),e.scrollTop+=i.bottom-n)}function Mr(e,t){let s=-ge;for(let n of e){let o=t.includes(n);n.toggleAttribute("data-pinned",o),n.style.top=o?`${s}px`:"",s+=o?n.offsetHeight:0}}function Pr(e,t){let s=t.getBoundingClientRect(),n=e.getBoundingClientRect(),o=Math.max(0,s.bottom+ge-n.bottom),i=Math.max(0,n.top-s.top+ge);e.scrollTop+=o-i}function fo(){let e=document.getElementById("chat-log");e==null||e.scrollTo({top:e.scrollHeight})}var Ir=2e3,go="Player",Lr=["bad_name","too_long"],fs="breaker",$e=class{rooms=null;forms=null;soloRole="breaker";soloLevel="normal";hasRival=!1;chosenRole=null;recipe=null;problem=null;opening=null;hasResults=!1;names=["",""];#t=null;#e;constructor(t){this.app=t,this.connection=new P({opened:()=>this.#a(),received:s=>this.#d(s),failed:()=>t.redraw()}),this.connection.start(),this.#e=setInterval(()=>{this.#i(),this.forms===null&&this.connection.isOpen&&this.#l()},Ir),this.#l(),document.title="Mastermind"}close(){this.connection.stop(),clearInterval(this.#e)}get card(){return G(this.connection.server)}get roles(){var s,n;let t=((s=this.forms)==null?void 0:s.room.mode)==="duel";return((n=this.forms)==null?void 0:n.catalog.roles.filter(({value:o})=>!t||o!=="maker"))??[]}get role(){var s,n;let t=this.chosenRole??((s=this.recipe)==null?void 0:s.role);return((n=this.roles.find(({value:o})=>o===t))==null?void 0:n.value)??fs}get computerBreaks(){return this.soloRole==="maker"||this.hasRival}chooseRecipe(t){var n,o;let{forms:s}=this;(o=(n=this.recipe)==null?void 0:n.rule_sets)!=null&&o.choices.some(({value:i})=>i===(s==null?void 0:s.room.rules.preset))&&(s==null||s.room.choosePreset(s.catalog.presets[0].name)),this.recipe=t,s==null||s.room.startFrom(t.settings),this.app.redraw()}async showCard(t){await I(t,{onChange:s=>this.#s(s)}),this.app.redraw()}#s(t){t!=null&&t.has_results?this.app.go("/my/matches"):(this.app.route(),this.app.announce(t?"This browser has your card.":"The card is forgotten."))}playComputer(){var s,n;let t=[{type:"create",name:m.recall("name")||go,role:this.soloRole,rules:(s=this.forms)==null?void 0:s.solo.rules,settings:{...(n=this.forms)==null?void 0:n.solo.settings,solo:!0},features:Q}];this.computerBreaks&&t.push({type:"add_computer",level:this.soloLevel}),this.#n("solo",[...t,{type:"start"}])}passAndPlay(){var n,o;let[t="",...s]=this.names.filter(i=>i.trim());this.#n("local",[{type:"create",name:t,others:s,role:fs,rules:(n=this.forms)==null?void 0:n.local.rules,settings:{...(o=this.forms)==null?void 0:o.local.settings,local:!0},features:Q}])}openRoom({name:t,password:s}){var n,o;this.#n("room",[{type:"create",name:t,role:this.role,password:s||void 0,rules:(n=this.forms)==null?void 0:n.room.rules,settings:(o=this.forms)==null?void 0:o.room.settings,features:Q}])}#n(t,s){this.opening={form:t,commands:s},this.problem=null,this.app.redraw(),this.connection.isOpen&&this.#o()}async#o(){if(this.opening===null)return;let{form:t,commands:s}=this.opening;for(let n of s){let o=await this.#r(n);if(t==="solo"&&Lr.includes((o==null?void 0:o.code)??"")&&(o=await this.#r({...n,name:go})),o){this.problem={form:t,message:o.message};break}}this.opening=null,this.#t&&t==="room"&&m.remember("name",s[0].name),this.#t?(scrollTo(0,0),this.app.go(`/${this.#t}`)):this.app.redraw()}#r(t){let{connection:s}=this;return t.type==="create"?nn(s,t):s.request(t)}#a(){this.rooms!==null&&this.app.reloadIfStale(),this.card!==void 0&&this.opening===null&&this.connection.request({type:"show_card",card:this.card}),mt(()=>this.app.redraw()),this.#i(),this.#o()}#i(){document.visibilityState==="visible"&&this.connection.request({type:"list"})}async#l(){let t=await ue();if(t&&this.forms===null){let s=()=>this.app.redraw();this.forms={catalog:t,solo:new D(t,s),local:new D(t,s),room:new D(t,s)};let{recipes:n}=t,o=n.find(({role:i,settings:a})=>i===fs&&!a.mode);this.chooseRecipe(o??n[0])}}#d(t){t.type==="rooms"?(this.rooms=t.rooms,this.app.redraw()):t.type==="seated"?(this.#t=t.room,Gt(t)):t.type==="card"&&(this.hasResults=t.has_results,mt(()=>this.app.redraw()))}};function $o(e){return e.card===void 0?c:r`
<a class="button" href="/my/matches">Your matches</a>
<button @click=${()=>e.showCard("mine")}>My card</button>`}function yo(e){return e.card===void 0||!e.hasResults?c:cn(e.card,()=>e.showCard("mine"))}function bo(e){return r`
<footer>
<span class="muted">Played before, on another device or address?</span>
<button class="small" @click=${()=>e.showCard("type")}>I have a card</button>
</footer>`}var Br=" *[A-Za-z0-9]{1,12} *";function vo(e){let t=new $e(e);return{draw:()=>Hr(t),close:()=>t.close()}}function Hr(e){return r`
<div class="home">
<header>
<h1>${Lt()}</h1>
<p class="muted">Break the secret code, alone or with everyone in the room.</p>
<nav>${Qt()}${$o(e)}</nav>
${yo(e)}
${T(e.connection)}
</header>
<main>
${Dr(e)}
${Wr(e)}
${Gr(e)}
${qr(e)}
</main>
${bo(e)}
</div>`}function ye(e){return t=>{t.preventDefault(),e(new FormData(t.target))}}function gs({problem:e},t){return(e==null?void 0:e.form)===t?r`<p class="bad" role="alert">${e.message}</p>`:c}function Dr(e){return r`
<form class="card solo" aria-labelledby="solo-title"
@submit=${ye(()=>e.playComputer())}>
<h2 id="solo-title">On your own</h2>
<button class="primary" ?disabled=${e.opening!==null}>Play the computer</button>
${gs(e,"solo")}
<details>
<summary>Choose the game</summary>
<div class="stack">${Fr(e)}</div>
</details>
</form>`}function Fr(e){if(e.forms===null)return c;let{catalog:t,solo:s}=e.forms,n=t.roles.filter(l=>l.value!=="spectator"),o=tt("The computer's level",t.levels,e.soloLevel,l=>{e.soloLevel=l,e.app.redraw()}),i=()=>{e.hasRival=!e.hasRival,e.app.redraw()},a=r`
<label class="switch">
<input type="checkbox" .checked=${e.hasRival} @change=${i}>
<span>${t.rival.label} <small class="help">${t.rival.description}</small></span>
</label>`;return r`
${tt("Your role",n,e.soloRole,l=>{e.soloRole=l,e.app.redraw()})}
${e.soloRole==="breaker"?a:c}
${e.computerBreaks?o:c}
${s.draw(t.fields.filter(({scope:l})=>l!=="room"))}`}function qr(e){let{forms:t,names:s}=e,n=t==null?void 0:t.catalog.fields.filter(({key:i})=>t.catalog.local_fields.includes(i)),o=(i,a)=>{let l=d=>{s[a]=d.target.value,!s.includes("")&&s.length<((t==null?void 0:t.catalog.most_local_players)??0)&&s.push(""),e.app.redraw()};return r`
<label class="field">Player ${a+1}
<input autocomplete="off" dir="auto" .value=${i} @input=${l}>
</label>`};return r`
<form class="card local" aria-labelledby="local-title"
@submit=${ye(()=>e.passAndPlay())}>
<h2 id="local-title">Pass and play</h2>
<p class="help">Share this device, and take turns to make a code.</p>
<div class="fields">${s.map(o)}</div>
<details>
<summary>Change the game</summary>
<div class="stack">${t==null?void 0:t.local.draw(n??[])}</div>
</details>
${gs(e,"local")}
<button class="primary" ?disabled=${e.opening!==null}>Pass and play</button>
</form>`}function Wr(e){let t=ye(o=>{e.app.go(`/${String(o.get("code")).trim().toUpperCase()}`)}),s=jt(),n=r`<a class="button" href="/${s}">Back to your game in ${s}</a>`;return r`
<section class="card join" aria-labelledby="join-title">
<h2 id="join-title">Join a room</h2>
<form class="code-box" @submit=${t}>
<label class="field">Room code
<input name="code" required pattern=${Br} autocomplete="off"
title="The letters on the host's screen"
autocapitalize="characters" spellcheck="false" enterkeyhint="go">
</label>
<button>Join</button>
</form>
${s?n:c}
<h3>Open rooms</h3>
${Ur(e.rooms)}
<p class="help">A class is not listed here. Type its room code above, or scan its QR code.</p>
</section>`}function Ur(e){if(e===null)return r`<p class="muted">Looking…</p>`;if(e.length===0)return r`<p class="muted">No room is listed yet.</p>`;let t=e.map(s=>r`
<li>
<a href="/${s.room}">
<strong class="code">${s.room}</strong>
<bdi class="name">${s.owner}</bdi>
<small class="muted">${Zt(s)}</small>
</a>
</li>`);return r`<ul class="room-list">${t}</ul>`}function Gr(e){var n,o;let t=ye(i=>{e.openRoom({name:String(i.get("name")),password:String(i.get("password")??"")})}),s=e.chosenRole!==null||((n=e.forms)==null?void 0:n.room.hasChanges);return r`
<form class="card new-room" aria-labelledby="new-room-title" @submit=${t}>
<h2 id="new-room-title">With friends</h2>
<label class="field">Name
<input name="name" required autocomplete="nickname" dir="auto"
.value=${m.recall("name")??""}>
</label>
${jr(e)}
<details ?open=${((o=e.recipe)==null?void 0:o.opens_form)||s}>
<summary>Rules and settings</summary>
<div class="stack">${Yr(e)}</div>
</details>
${gs(e,"room")}
<button class="primary" ?disabled=${e.opening!==null}>Open a room</button>
</form>`}function jr(e){let{forms:t,recipe:s}=e,n=wo("Who is playing?",(t==null?void 0:t.catalog.recipes)??[],s,l=>e.chooseRecipe(l));if(!t||!(s!=null&&s.rule_sets))return[n];let{question:o,choices:i}=s.rule_sets,a=i.find(({value:l})=>l===t.room.rules.preset);return[n,wo(o,i,a,({value:l})=>t.room.choosePreset(l))]}function wo(e,t,s,n){let o=t.map(i=>r`
<label class="switch" ?data-chosen=${i===s}>
<input type="radio" name=${e} .checked=${i===s}
@change=${()=>n(i)}>
<span>${i.label} <small class="help">${i.description}</small></span>
</label>`);return r`<fieldset class="recipes"><legend>${e}</legend>${o}</fieldset>`}function Yr(e){if(e.forms===null)return c;let{catalog:t,room:s}=e.forms,n=t.fields.filter(({flag:i})=>i!==""),o=r`
<label class="field">Password
<input name="password" type="password" autocomplete="new-password" placeholder="none">
</label>`;return r`
${tt("Your role",e.roles,e.role,i=>{e.chosenRole=i,e.app.redraw()})}
${s.draw(n,o)}`}function ko(e,{cover:t,question:s}){var n;return r`
<section class="card cover">
<h2><bdi>${t}</bdi></h2>
<p>${s.status}</p>
<p class="bad" role="status">${(n=e.notice)==null?void 0:n.text}</p>
<button class="primary" data-action="ready" data-enter
@click=${()=>e.answer()}>${s.button}</button>
</section>`}var Kr={yes:"\u2713",maybe:"?",no:"\xD7"},Vr=8;function be(e,{symbols:t}){let s=t.map(({symbol:o})=>r`
<th scope="col">
<span class="pegs" role="img" aria-label=${C(e,o)}>
${b(e,o)}
</span>
</th>`),n=t[0].places.map((o,i)=>r`
<tr>
<th scope="row">Place ${i+1}</th>
${t.map(({places:a})=>Jr(a[i]))}
</tr>`);return r`
<div class="fact-grid" tabindex="0" role="group" aria-label="Facts"
?data-narrow-columns=${t.length>Vr}>
<table>
<thead><tr><th scope="col">Facts</th>${s}</tr></thead>
<tbody>
<tr><th scope="row">How many</th>${t.map(({count:o})=>r`<td>${o}</td>`)}</tr>
${n}
</tbody>
</table>
</div>`}function Jr(e){return r`
<td data-verdict=${e}><span role="img" aria-label=${e}>${Kr[e]}</span></td>`}function _o(e,t){var d;let s=(d=e.admission.visitor)==null?void 0:d.card,n=`told-of-results:${s}`,o=`${e.code} ${t.number}`;if(!s||(m.recall(n)??o)!==o)return c;m.remember(n,o);let i=()=>{m.remember(n,"answered"),e.app.redraw()},a=()=>{i(),ps(e)},l=!Ye(s);return r`
<div class="notice stack" role="note">
<p>
The results are kept under <a href="/my/matches" target="_blank">Your matches</a>.
${l?"Save your card: it brings them back on any device.":c}
</p>
<div class="tools">
${l?r`<button @click=${a}>Save my card</button>`:c}
<button @click=${i}>${l?"Later":"OK"}</button>
</div>
</div>`}var Xr=3;function So(e,t){var $;let{question:s,round:n}=t,{hint:o}=e.draft,i=we(t),a=n!=null&&n.over?"":n==null?void 0:n.tally,l=r`<p ?data-my-turn=${s.kind==="guess"}>${s.status}</p>`,d=s.kind==="guess"&&(($=x(t))==null?void 0:$.rows.length)===0,u=B(n)?s.kind==="code":d,h=t.teams.length>0&&t.teams.length<=Xr,p=B(n)||h,g=i&&(n==null?void 0:n.over)&&(t.settings.local||p&&!t.podium);return r`
<div class="dock" ?data-composing=${e.isComposing}>
${t.facts&&!t.presentation?be(t.rules,t.facts):c}
${i?Fn(t):c}
${g?Zr(t):c}
${n&&i&&t.leaving?_o(e,n):c}
${n!=null&&n.proposals.length?qn(e,t,n):c}
<div class="messages" role="status">
${n===null||n.over?zr(t):c}
${t.settings.local?Qr(t):c}
${t.paused?r`<p class="paused">${t.paused}</p>`:c}
${n===null&&t.door.closed?r`<p class="muted">${t.door.closed}</p>`:c}
${n!=null&&n.just_solved?r`<p class="good">${n.just_solved}</p>`:c}
${a?r`<p class="muted" aria-live="off">${a}</p>`:c}
${s.kind==="code"?ta(e,s.label):c}
${s.status&&!t.paused?l:c}
${u?t.briefing.map(f=>r`<p class="muted">${f}</p>`):c}
${t.codes_left?r`<p class="muted">${t.codes_left}</p>`:c}
${o?r`<p class="notice hint">${k(t.rules,o.text)}</p>`:c}
${ea(e,t)}
</div>
${io(e,t)}
</div>`}function zr({teams:e}){let t=e.find(({is_mine:s})=>s);return t?r`<p class="my-team">Your team: ${S(t)}</p>`:c}function Qr({players:e}){let t=ze(e.filter(s=>s.extras));return t?r`<p class="muted">${t}</p>`:c}function Zr({standings:e,standings_caption:t}){return r`
<p class="score" role="group" aria-label="Score">
${e.map(({text:s})=>r`<bdi>${s}</bdi> `)}
<small class="help">${t}</small>
</p>`}function we(e){return e.round_result.length>0&&e.presentation===null}function ta({secretShown:e},t){return r`
<p class="strong">${t}</p>
<p class="muted">Choose its pegs. ${e?"Let nobody peek!":"Tap Show to see them."}</p>`}function ea({notice:e},{rules:t}){return e?r`<p class="notice ${e.tone}">${k(t,e.text)}</p>`:c}var sa=new Map([["ArrowLeft","previous"],["ArrowRight","next"],["PageUp","previous"],["PageDown","next"]]);function xo(e,t){let s=document.querySelector("dialog[open]")!==null;if(e.view===null||s||!xn(t))return;let n=de(e.view).find(({action:o})=>o.word===sa.get(t.key));n?(he(e,n),Ze(t)):An(e,e.view.rules,t)}function Ao(e){let{title:t,progress:s,rules:n,facts:o}=e;return r`
<section class="presentation" aria-labelledby="presentation-title" .style=${X(n)}>
<h2 id="presentation-title"><bdi>${t}</bdi> <span class="muted">${s}</span></h2>
<div class="board" data-measured ?data-wide=${n.pegs>L}
?data-by-place=${n.by_place}>
${na(e)}
<ol class="rows" tabindex="0" aria-label="Guesses">${oa(e)}</ol>
</div>
<div class="commentary" tabindex="0" role="group" aria-label="Remarks">
${ia(e)}
${o?be(n,o):c}
</div>
</section>`}function na({rules:e,secret:t}){return r`
<div class="secret" role="group" aria-label="The code"
data-state=${t?"revealed":"hidden"}>
${y(e,t?[...t]:Array(e.pegs).fill(N))}
</div>`}function oa({rules:e,rows:t,steps:s,cited_rows:n}){let o=t.map((i,a)=>wt(e,i,a+1,{isCited:n.includes(a+1),isDiscussed:a===t.length-1}));for(;o.length<s;)o.push(vt(e,o.length+1));return o}function ia({rules:e,remarks:t}){let s=t.map(({text:n,tone:o})=>r`<p class=${o}>${k(e,n)}</p>`);return r`<div class="remarks">${s}</div>`}var ra=3,aa=2;function To(e,t){let s=t.boards.filter(l=>!l.is_mine&&l.seat!==t.featured);if(s.length===0)return c;let n=l=>{var d,u;return((u=(d=v(l.rows))==null?void 0:d.clue)==null?void 0:u.exact)??0},o=s.sort((l,d)=>n(d)-n(l)||kt(l)-kt(d)).slice(0,s[0].color?aa:ra),i=e.top_only?0:s.length-o.length+t.boards_left_out,a=o.map(l=>r`
<span class="rival" ?data-solved=${l.solved}>
${S(l)}
<span class="muted">
${e.solo?l.status.text:kt(l)}
</span>
${ut(e.rules,l)}
</span>`);return r`
<div class="rival-strip" aria-hidden=${!e.solo}>
${a}${i>0?r`<span class="muted">+${i}</span>`:c}
</div>`}function $s(e,t,s,n){let o=()=>e.show(null);return r`
<dialog id=${t} aria-labelledby="${t}-title" @cancel=${o} @click=${a=>{a.target===a.currentTarget&&o()}}>
<div class="sheet-head">
<h2 id="${t}-title">${s}</h2>
<button @click=${o}>Close</button>
</div>
<div class="news"></div>
<div class="sheet-body">${n}</div>
</dialog>`}function ys(e,t){let s=document.getElementById(e);t&&!s.open?Nt(s):!t&&s.open&&s.close()}function Co(e,t){var n;let s=r`<button @click=${()=>le(e)}>Show the QR code</button>`;return r`
<section class="waiting" tabindex="0" aria-label="Waiting room">
<div class="card welcome" ?data-with-qr=${(n=e.invitation)==null?void 0:n.qr.length}>
<div>
<p class="muted">Room code</p>
<p class="room-code">${t.room}</p>
</div>
${e.invitation?is(e.invitation):s}
${e.invitation&&ae({url:e.invitation.address})}
</div>
<div class="card">
<h2>Players <small class="help">${t.head_count}</small></h2>
${fe(e,t)}
</div>
<div class="card">
<p>${t.rules.introduction}</p>
${t.briefing.map(o=>r`<p>${o}</p>`)}
${It(t.rules)}
<button @click=${()=>hs(e)}>How to play</button>
</div>
</section>`}var la=7,ca=3,ve=matchMedia("(min-width: 52rem) and (min-height: 30.01rem)"),bs=matchMedia("(min-height: 46rem)"),da=3;function Oo(e,t){let s=new ie(e,t,{isBigScreen:!1}),n=new V;n.add(window,"keydown",p=>xo(s,p));let o=()=>mo(document.querySelector("#app .board > .rows"));n.add(window,"resize",o),n.add(ve,"change",()=>e.redraw()),n.add(bs,"change",()=>e.redraw());let i=Ct(o),a=Ct(fo),l=Ct(()=>{var p;return(p=document.querySelector(".commentary"))==null?void 0:p.scrollTo({top:0})}),d=Hn(s),u=Ct(p=>e.announce(p)),h=Ct(()=>Gn(s));return{draw:()=>s.view?ua(s,s.view):gn(s.admission),settle(){let{view:p,draft:g,notice:$,panelShown:f}=s;if(p===null){u("");return}p.leaving&&lt(),ys("menu",s.sheet===et),ys("sheet",s.sheet!==null&&s.sheet!==et),d();let A=x(p),Ot=document.querySelectorAll(".announcements p, .dock p, .dock > *").length,Et=[p.presentation,p.focus,p.question,g,$,f];i(JSON.stringify([A==null?void 0:A.rows.length,Ot,Et])),l(JSON.stringify(p.presentation)),a(JSON.stringify([p.chat,f])),u(co(p)),p.is_owner&&p.round===null&&!p.cover&&h(p.room)},close(){n.removeAll(),s.close()}}}function ua(e,t){var p,g;let s=t.solo||t.settings.local,n=!s&&(e.panelShown||ve.matches),{round:o,presentation:i}=t,{hint:a}=e.draft,l=x(t),d=!i&&!l&&((o==null?void 0:o.boards.length)??0)>=la,u=l!=null&&l.code?t.question.kind==="code":(l==null?void 0:l.color)&&l.rows.length===0,h=we(t)||u||a||((l==null?void 0:l.rows.length)??0)>=ca;return r`
<div class="room" ?data-crowd=${d} ?data-solo=${s} ?data-panel-shown=${e.panelShown}
?data-presenting=${i} .style=${X(t.rules)} @mousedown=${Tn}
?data-asks-first=${t.leaving} @cancel=${()=>ms(e,t)}>
${lo(e,t)}
<main ?data-covering=${e.panelShown&&!ve.matches}
@cancel=${()=>e.togglePanel()}>
<div class="play" ?data-needs-height=${h}
?data-lit-rows=${a==null?void 0:a.highlights.length} ?data-facts=${t.facts&&!i}
?data-podium=${t.podium&&we(t)}>
${t.cover?ko(e,t):[ha(e,t),So(e,t)]}
</div>
${n?po(e,t):c}
</main>
${$s(e,"menu",et.title,ao(e,t))}
${$s(e,"sheet",((p=e.sheet)==null?void 0:p.title)??"",(g=e.sheet)==null?void 0:g.draw())}
</div>`}function ha(e,t){let{round:s,presentation:n}=t;if(s===null)return Co(e,t);if(n)return Ao(n);let o=x(t);return o===void 0?uo(e,t,s):r`
${pa(e,t,s,o)}
${Vn(e,t,s,o)}
${It(t.rules)}`}function pa(e,t,s,n){if(s.code.state==="typing")return c;let o=r`
<h2 class="board-title">
${n.color?S(n):r`<bdi>${s.featured_title}</bdi>`}
${bt(n.status,e.now)}
${n.is_mine?c:Z(te(t,n))}
</h2>`;if(!n.is_mine)return o;if(n.code&&(bs.matches||t.rules.pegs<=L)){let i=bs.matches?da:1;return ve.matches?c:me(e,t,i)}return r`${To(t,s)}${n.color&&!s.over?o:c}`}function Ct(e){let t="";return s=>{s!==t&&(t=s,e(s))}}var ma={activity:()=>import("./sheet-C2DGEZLV.js"),"big-screen":()=>import("./screen-TKN47D2A.js"),results:()=>import("./screen-25FKPTEK.js")},fa=/^#card=/i,Eo=document.getElementById("app"),ga=document.getElementById("announcer"),Ro=class{shownPath=location.pathname;activity=null;#t=null;#e=location.pathname;#s=new Map;#n;constructor(t){this.#n=t}part(t){let s=this.#s.get(t)??this.#n(t,ma[t]());return this.#s.set(t,s),s}async route(){var n,o;let t=location.pathname;this.shownPath=t,(n=this.activity)==null||n.close(),(o=this.#t)==null||o.close(),this.#t=null,w(null,Eo),this.announce(""),fa.test(location.hash)&&await $a();let s=await ya(this,t);t===location.pathname&&this.#t===null&&(this.#t=s(),this.redraw())}go(t){history.pushState(null,"",t),this.route()}async play(t,s){let n=this.#t,{ActivitySheet:o}=await this.part("activity");return n!==this.#t||this.activity?!1:(this.activity=new o(t,s),this.redraw(),await this.activity.closed,this.activity=null,n===this.#t)}redraw(){var t,s,n;this.#t&&(w(this.#t.draw(),Eo),_s(),(s=(t=this.#t).settle)==null||s.call(t),(n=this.activity)==null||n.redraw())}announce(t){w(t,ga)}async reloadIfStale(){try{let t=await fetch(this.#e,{cache:"force-cache"}),s=await fetch("/",{method:"HEAD",cache:"no-store"}),n=t.ok&&t.headers.get("ETag")!==s.headers.get("ETag");s.ok&&n&&location.reload()}catch{}}};function $a(){let e=location.href;return history.replaceState(null,"",location.pathname+location.search),I("take",{link:e})}async function ya(e,t){let[s,n,o]=t.split("/").filter(a=>a!==""),i=s==="my"&&n!==void 0;if(document.documentElement.classList.toggle("showing-results",i),s===void 0)return()=>vo(e);if(i){let{openResults:a}=await e.part("results");return()=>a(e,n,o)}if((n==null?void 0:n.toLowerCase())==="watch"){let{openBigScreen:a}=await e.part("big-screen");return()=>a(e,s.toUpperCase())}return()=>Oo(e,s.toUpperCase())}export{_s as a,r as b,wa as c,c as d,_a as e,K as f,T as g,gt as h,V as i,O as j,Yt as k,cn as l,Jt as m,I as n,ut as o,It as p,Vs as q,y as r,Js as s,X as t,Lt as u,mt as v,Ga as w,gn as x,S as y,_i as z,te as A,ze as B,Z as C,yn as D,bn as E,wn as F,L as G,wt as H,vn as I,vt as J,kn as K,kt as L,se as M,B as N,_n as O,xn as P,An as Q,Tn as R,St as S,In as T,Ln as U,ie as V,be as W,jn as X,Yn as Y,Kn as Z,Di as _,Fi as $,qn as aa,Un as ba,is as ca,yr as da,co as ea,Tr as fa,Cr as ga,na as ha,oa as ia,ia as ja,mo as ka,fa as la,Ro as ma};
/*! Bundled license information:

lit-html/lit-html.js:
(**
* @license
* Copyright 2017 Google LLC
* SPDX-License-Identifier: BSD-3-Clause
*)
*/
